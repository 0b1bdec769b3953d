package dev.aigenora.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.goal.BuildTool;
import dev.aigenora.wire.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Maven's log and repositories, as the kit needs them. */
record MavenHost(
        Log log,
        MojoExecution execution,
        MavenSession session,
        MavenProject project,
        RepositorySystem repositories,
        AtomicReference<String> lastError)
        implements BuildTool {
    @Override
    public void info(String line) {
        log.info(line);
    }

    @Override
    public void error(String line) {
        log.error(line);
        lastError.set(line);
    }

    @Override
    public List<Path> kitClassPath() {
        return execution.getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
                .map(artifact -> artifact.getFile().toPath().toAbsolutePath())
                .toList();
    }

    @Override
    public List<Path> jazzerClassPath() {
        try (InputStream in = Objects.requireNonNull(MavenHost.class.getResourceAsStream("jazzer.txt"))) {
            Dependency jazzer =
                    new Dependency(new DefaultArtifact(new String(in.readAllBytes(), UTF_8).strip()), "runtime");
            DependencyRequest request =
                    new DependencyRequest(new CollectRequest(jazzer, project.getRemotePluginRepositories()), null);
            return repositories
                    .resolveDependencies(session.getRepositorySession(), request)
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact().getFile().toPath().toAbsolutePath())
                    .toList();
        } catch (IOException | DependencyResolutionException e) {
            throw new BadInput("Cannot fetch Jazzer, which the first run of fuzz needs: " + e.getMessage(), e);
        }
    }
}
