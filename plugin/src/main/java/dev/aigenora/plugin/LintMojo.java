package dev.aigenora.plugin;

import org.apache.maven.plugins.annotations.Mojo;

/** Checks a spec and prints its protocol id, without playing a match. Needs no pom. */
@Mojo(name = "lint", requiresProject = false, threadSafe = true)
public final class LintMojo extends JudgingMojo {}
