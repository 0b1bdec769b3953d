package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Culprit;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Summary;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The worker JVMs of one goal. One that has loaded no code of a protocol takes the next job too, and is warm by then.
 * If hooks take a worker down, their job runs again with each side in a process of its own.
 */
final class Workers implements AutoCloseable {
    private final BuildTool tool;
    private final Queue<WorkerProcess> idle = new ConcurrentLinkedQueue<>();

    Workers(BuildTool tool) {
        this.tool = tool;
    }

    BuildTool tool() {
        return tool;
    }

    /** Shows a result in one piece, and says whether the build may go on. */
    synchronized boolean show(Summary summary) {
        summary.lines().forEach(summary.passed() ? tool::info : tool::error);
        return summary.passed();
    }

    /** Runs a job that writes no report. */
    Summary run(Job job) {
        return run(job, Workers::failure);
    }

    /** Runs a job. The function is told why, if no worker comes to a result. */
    Summary run(Job job, Function<String, Summary> failed) {
        return inScratch(job, () -> attempt(job, List.of(), failed));
    }

    /** Runs a job once a debugger has attached on the loopback address. */
    Summary runDebugged(Job job, long port) {
        String agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:" + port;
        return inScratch(job, () -> attempt(job, List.of(agent), Workers::failure));
    }

    /** Runs a job once, with the user's own input and output. */
    Summary runOnTerminal(Job job) {
        return inScratch(job, () -> {
            try (WorkerProcess worker = new WorkerProcess(job, tool, List.of(), true)) {
                return worker.await(job, true).orElseGet(() -> failure(worker.trouble()));
            }
        });
    }

    private Summary attempt(Job job, List<String> options, Function<String, Summary> failed) {
        boolean last = !staysClean(job);
        WorkerProcess waiting = last ? null : idle.poll();
        WorkerProcess worker = waiting == null ? new WorkerProcess(job, tool, options, false) : waiting;
        Optional<Summary> result = Optional.empty();
        try {
            worker.give(job, last);
            result = worker.await(job, last);
        } finally {
            if (last || result.isEmpty()) {
                worker.close();
            } else {
                idle.add(worker);
            }
        }
        if (result.isPresent()) {
            return result.get();
        } else if (worker.couldNotWrite()) {
            return failure(worker.trouble());
        } else if (job.apart() || !job.conditions().loads(job.subject())) {
            return failed.apply(worker.trouble());
        }
        tool.info("The hooks hung, exited or ran out of memory. Going on with each side in a process of its own.");
        return attempt(job.after(Culprit.in(job.work()).stream().toList()), options, failed);
    }

    private static boolean staysClean(Job job) {
        Request request = job.request() instanceof Request.Certify certify ? certify.suite() : job.request();
        return request instanceof Request.Verify verify
                && Stream.concat(Stream.of(job.subject()), verify.grading().reference().stream())
                        .noneMatch(job.conditions()::loads);
    }

    private static Summary inScratch(Job job, Supplier<Summary> task) {
        try {
            return task.get();
        } finally {
            Disk.delete(job.work());
        }
    }

    private static Summary failure(String trouble) {
        return Summary.of(false, trouble.lines().toList());
    }

    @Override
    public void close() {
        idle.forEach(WorkerProcess::close);
    }
}
