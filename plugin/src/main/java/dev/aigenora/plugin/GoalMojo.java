package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Goals;
import dev.aigenora.kit.goal.Project;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What all goals share: which protocol, where to write, and how a verdict ends the build. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class GoalMojo extends AbstractMojo {
    /** A protocol's folder or spec.json, a folder of protocols, a jar, or a reference's name. Default: this project. */
    @Parameter(property = "aigenora.protocol")
    private @Nullable String protocol;

    /** A driver to start in the protocol's folder: words with optional quotes, and no shell. */
    @Parameter(property = "aigenora.command")
    private @Nullable String command;

    /** The interpreter for hooks.py, which must be able to import the Aigenora client. Default: python3. */
    @Parameter(property = "aigenora.python")
    private @Nullable String python;

    /** Another spec.json of the same shape for Java hooks to play, such as a published one. */
    @Parameter(property = "aigenora.spec")
    private @Nullable String spec;

    /** The reference to compare with: a name, a jar, or none. Default: the one that fits the spec, if any. */
    @Parameter(property = "aigenora.reference")
    private @Nullable String reference;

    /** The driver to start in the folder of {@code reference}. */
    @Parameter(property = "aigenora.referenceCommand")
    private @Nullable String referenceCommand;

    /** A file of answers to the kit's questions, in place of src/test/aigenora/answers.json. */
    @Parameter(property = "aigenora.answers")
    private @Nullable String answers;

    /** The folder for reports, findings and scratch files. Default: target/aigenora. */
    @Parameter(property = "aigenora.output")
    private @Nullable String output;

    /** The names of environment variables to pass on to the protocol's code, separated by commas. */
    @Parameter(property = "aigenora.env")
    private @Nullable String env;

    /** Options for the JVMs in which hooks run, such as -Xmx1g. */
    @Parameter(property = "aigenora.jvmArgs")
    private @Nullable String jvmArgs;

    /** none runs someone else's code without the sandbox, with your files and your network. Default: bubblewrap. */
    @Parameter(property = "aigenora.sandbox")
    private @Nullable String sandbox;

    /** Further files and folders that a sandboxed target may read, separated by commas. */
    @Parameter(property = "aigenora.expose")
    private @Nullable String expose;

    /** The folder of saved transcripts, waivers and answers. Default: src/test/aigenora, for this project's protocols. */
    @Parameter(property = "aigenora.examples")
    private @Nullable String examples;

    /** Lets the build go on after a verdict that would fail it. */
    @Parameter(property = "maven.test.failure.ignore")
    private boolean ignoreFailure;

    /** The seconds after which one step counts as a hang. Default: 10. */
    @Parameter(property = "aigenora.hangSeconds")
    private @Nullable String hangSeconds;

    /** Skips the goal. */
    @Parameter(property = "aigenora.skip")
    private boolean skip;

    /** Skips the goal where it is bound to a phase, but not where it is asked for by name. */
    @Parameter(property = "skipTests")
    private boolean skipTests;

    /** The same as skipTests. */
    @Parameter(property = "maven.test.skip")
    private boolean skipAllTests;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    private MojoExecution execution;

    @Inject
    private RepositorySystem repositories;

    @Inject
    private ToolchainManager toolchains;

    /** Adds the goal's own settings. */
    abstract Call configure(Call call);

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        boolean inProject = project.getFile() != null;
        if (skip || ((skipTests || skipAllTests) && execution.getSource() != MojoExecution.Source.CLI)) {
            getLog().info("Skipped.");
            return;
        } else if (inProject
                && protocol == null
                && command == null
                && isAggregator()
                && !new File(project.getBasedir(), "spec.json").exists()) {
            getLog().info("Skipped: an aggregator has no protocol.");
            return;
        } else if (inProject
                && session.getUserProperties().containsKey("aigenora.protocol")
                && !project.equals(session.getProjects().get(0))) {
            getLog().info("Skipped: the protocol on the command line is run once.");
            return;
        }
        try {
            MavenHost host =
                    new MavenHost(getLog(), execution, session, project, repositories, new AtomicReference<>(""));
            if (!Goals.run(configure(call(inProject)), host)) {
                String verdict = "aigenora:" + execution.getGoal() + " did not pass. "
                        + host.lastError().get();
                if (!ignoreFailure) {
                    throw new MojoFailureException(verdict);
                }
                getLog().warn(verdict);
            }
        } catch (BadInput e) {
            getLog().debug(e);
            throw new MojoFailureException(
                    e.getMessage().lines().map(Text::printable).collect(Collectors.joining("\n")));
        } catch (DependencyResolutionRequiredException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private Call call(boolean inProject) throws DependencyResolutionRequiredException {
        return new Call(execution.getGoal(), project(inProject), Map.of())
                .with("protocol", protocol)
                .with("command", command)
                .with("python", python)
                .with("spec", spec)
                .with("reference", reference)
                .with("referenceCommand", referenceCommand)
                .with("answers", answers)
                .with("env", env)
                .with("jvmArgs", jvmArgs)
                .with("hangSeconds", hangSeconds)
                .with("sandbox", sandbox)
                .with("expose", expose)
                .with("examples", examples)
                .with("output", output);
    }

    private Project project(boolean inProject) throws DependencyResolutionRequiredException {
        Path base = inProject
                ? project.getBasedir().toPath()
                : Path.of(session.getExecutionRootDirectory()).toAbsolutePath();
        String key = execution.getGroupId() + ":" + execution.getArtifactId();
        boolean hasCode = inProject && !isAggregator();
        Stream<String> classPath = hasCode
                ? Stream.concat(
                        Stream.of(project.getBuild().getOutputDirectory()),
                        project.getRuntimeClasspathElements().stream())
                : Stream.empty();
        return new Project(
                base,
                inProject ? Path.of(project.getBuild().getDirectory(), "aigenora") : base.resolve("target/aigenora"),
                Optional.ofNullable(inProject ? toolchainJava() : null)
                        .map(Path::of)
                        .orElse(Surroundings.OWN_JVM),
                classPath.distinct().map(Path::of).toList(),
                hasCode
                        ? project.getResources().stream()
                                .map(Resource::getDirectory)
                                .map(Path::of)
                                .toList()
                        : List.of(),
                inProject && project.getPlugin(key) != null ? "aigenora" : key + ":" + execution.getVersion(),
                Optional.of(base)
                        .filter(folder ->
                                inProject && !folder.equals(Path.of("").toAbsolutePath())));
    }

    private boolean isAggregator() {
        return project.getPackaging().equals("pom");
    }

    /** The JDK that compiled the project, if that is not Maven's own. */
    private @Nullable String toolchainJava() {
        Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        Xpp3Dom wanted = compiler != null && compiler.getConfiguration() instanceof Xpp3Dom settings
                ? settings.getChild("jdkToolchain")
                : null;
        Map<String, String> requirements = new HashMap<>();
        Stream.ofNullable(wanted)
                .flatMap(jdk -> Stream.of(jdk.getChildren()))
                .forEach(key -> requirements.put(key.getName(), key.getValue()));
        Stream<Toolchain> named =
                wanted == null ? Stream.empty() : toolchains.getToolchains(session, "jdk", requirements).stream();
        return Stream.concat(named, Stream.ofNullable(toolchains.getToolchainFromBuildContext("jdk", session)))
                .findFirst()
                .map(jdk -> jdk.findTool("java"))
                .orElse(null);
    }
}
