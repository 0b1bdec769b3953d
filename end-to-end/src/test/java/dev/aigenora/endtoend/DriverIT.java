package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.os.Daemon;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drivers that misbehave as processes. */
class DriverIT {
    /** Once in a run, after the driver has been answering for a while. */
    private static final String ONCE =
            "if request['op'] == 'frame' and match.round == 1 and not os.path.exists('done'): open('done', 'w').close(); ";

    @TempDir
    Path temp;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            dies    | os._exit(3)                                  | exited with status 3
            hangs   | time.sleep(600)                              | gave no answer within
            floods  | any(not os.write(1, b'x' * 65536) for _ in iter(int, 1)) | flooded its standard output
            strays  | print('thinking...')                         | "thinking...". Logs belong on standard error
            """)
    void theCauseIsShownWithTheLastOutputAndTheRunGoesOn(String what, String fault, String cause) {
        Folder driver =
                Drivers.thatRuns(temp, ONCE + "print('it " + what + "', file=sys.stderr, flush=True); " + fault);
        // Only the hang needs a short limit, under which a stalled machine would turn the others into hangs too.
        Call call = Drivers.briefly(driver).with("hangSeconds", what.equals("hangs") ? 2 : null);
        assertThat(Kit.run(call).fails()).contains("termination.responds FAILED", cause, "| it " + what);
        assertThat(driver.status("pair.completes")).isEqualTo("passed");
    }

    @Test
    void aFloodOfStandardErrorDoesNoHarm() {
        Folder driver = Drivers.thatRuns(temp, ONCE + "sys.stderr.write('noise\\n' * 2_000_000)");
        assertThat(Kit.run(Drivers.briefly(driver)).passes()).doesNotContain("noise");
        assertThat(driver.path("done")).exists();
    }

    @Test
    void aChildThatNeverStartedIsNotWaitedFor_missingProgram() {
        Call call = Drivers.certify(Drivers.example(temp)).with("command", "no-such-program driver.js");
        assertThat(Kit.run(call.with("hangSeconds", 3600)).fails()).contains("Cannot start \"no-such-program\"");
    }

    @Test
    void aChildThatNeverStartedIsNotWaitedFor_instantExit() {
        Folder driver = Drivers.example(temp).write("driver.py", "import no_such_module\n");
        assertThat(Kit.run(Drivers.certify(driver).with("hangSeconds", 3600)).fails())
                .contains("never answered", "exited with status 1", "No module named 'no_such_module'");
        assertThat(driver.path("target/aigenora/certificate.json")).doesNotExist();
    }

    @Test
    void aCharacterSplitAcrossReadsArrivesWhole() {
        // Characters of three and four bytes lie across the edges of any buffer, and the detail comes byte by byte.
        Folder driver = Drivers.thatRuns(temp, """
                if request['op'] == 'frame':
                            reply = {'padding': '石🎲' * 20_000, 'state': 'crashed', 'detail': '石头🎲'}
                            data = (json.dumps(reply, ensure_ascii=False) + '\\n').encode()
                            sys.stdout.buffer.write(data[:-16])
                            for byte in data[-16:]:
                                sys.stdout.buffer.write(bytes([byte]))
                                sys.stdout.buffer.flush()
                                time.sleep(0.0002)
                            continue""");
        assertThat(Kit.run(Drivers.certify(driver).with("rules", "input.no-crash"))
                        .fails())
                .contains("input.no-crash FAILED", "石头🎲")
                .doesNotContain("\uFFFD");
    }

    @Test
    void shortTimeOutsDoNotFailASlowCorrectTargetOnABusyMachine() {
        Folder driver = Drivers.thatRuns(temp, ONCE + "time.sleep(2)");
        AtomicBoolean busy = new AtomicBoolean(true);
        for (int i = 0; i < Runtime.getRuntime().availableProcessors(); i++) {
            Daemon.start("busy", () -> {
                while (busy.get()) {
                    Thread.onSpinWait();
                }
            });
        }
        try {
            Kit.run(Drivers.briefly(driver)).passes();
        } finally {
            busy.set(false);
        }
        assertThat(driver.path("done")).exists();
        assertThat(driver.status("termination.responds")).isEqualTo("passed");
    }
}
