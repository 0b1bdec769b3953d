package dev.aigenora.plugin;

import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Grades a Python bundle, a driver, a jar or a folder of them, and writes a certificate. Needs no pom. */
@Mojo(
        name = "certify",
        requiresProject = false,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class CertifyMojo extends JudgingMojo {}
