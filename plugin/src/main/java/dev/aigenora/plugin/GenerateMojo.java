package dev.aigenora.plugin;

import dev.aigenora.codegen.Generator;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Writes records for the messages and options of each spec among the resources, as the class Messages in its package. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Override
    public void execute() throws MojoFailureException {
        Path sources = Path.of(project.getBuild().getDirectory(), "generated-sources", "aigenora");
        try {
            for (Resource resource : project.getResources()) {
                Path folder = Path.of(resource.getDirectory());
                if (Files.isDirectory(folder)) {
                    Generator.generate(folder, sources);
                }
            }
        } catch (BadInput | IOException e) {
            String causes =
                    String.valueOf(e.getMessage()).lines().map(Text::printable).collect(Collectors.joining("\n"));
            if (e instanceof IOException || !Files.isDirectory(sources)) {
                throw new MojoFailureException("spec.well-formed FAILED\n" + causes);
            }
            // The build goes on, so that the goal which reports can replace its last verdict.
            getLog().warn("The typed messages are those of the last sound spec.\n" + causes);
        }
        project.addCompileSourceRoot(sources.toString());
    }
}
