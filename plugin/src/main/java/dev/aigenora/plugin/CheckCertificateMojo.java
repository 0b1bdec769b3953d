package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Checks that a certificate is for exactly this folder or jar, without running it. Needs no pom. */
@Mojo(
        name = "check-certificate",
        requiresProject = false,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class CheckCertificateMojo extends GoalMojo {
    /** The certificate.json to check. */
    @Parameter(property = "aigenora.certificate")
    private @Nullable String certificate;

    /** Which of several protocols: a spec's name or a class's. */
    @Parameter(property = "aigenora.name")
    private @Nullable String name;

    @Override
    Call configure(Call call) {
        return call.with("certificate", certificate).with("name", name);
    }
}
