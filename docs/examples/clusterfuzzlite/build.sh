#!/bin/bash
# Builds a fuzzer for each protocol of the project in the current folder, and puts all that it needs into $OUT.
set -euo pipefail
export JAVA_HOME=${PROTOCOL_JDK:-$JAVA_HOME}

mvn -B -q compile org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies -DoutputDirectory="$OUT/lib"
cp -r target/classes "$OUT/classes"
mkdir -p src/test/aigenora
cp -r src/test/aigenora "$OUT/examples"
# Fuzzers run in another image, whose Java may be older than 17.
"$JAVA_HOME/bin/jlink" --add-modules java.se,jdk.attach,jdk.management,jdk.unsupported,jdk.zipfs --output "$OUT/jdk"

class_path='$here/classes'
for jar in "$OUT"/lib/*.jar; do
    class_path+=':$here/lib/'$(basename "$jar")
done

for hooks in $(sed 's/#.*//; s/\r//' target/classes/META-INF/services/dev.aigenora.hooks.Hooks); do
    fuzzer=$OUT/${hooks##*.}Fuzzer
    cat > "$fuzzer" <<END
#!/bin/sh
# The build check knows a fuzzer by this word: LLVMFuzzerTestOneInput
here=\$(cd "\$(dirname "\$0")" && pwd)
export JAVA_HOME="\$here/jdk" LD_LIBRARY_PATH="\$here/jdk/lib/server:\$here"
exec "\$here/jazzer_driver" --agent_path="\$here/jazzer_agent_deploy.jar" --cp="$class_path" \\
    --target_class=dev.aigenora.kit.fuzz.FuzzTarget --target_args='$hooks' \\
    --instrumentation_includes='${hooks%.*}.**' --custom_hook_includes='${hooks%.*}.**' \\
    --jvm_args="-Xmx1024m:-Daigenora.examples=\$here/examples" -max_len=352 "\$@"
END
    chmod +x "$fuzzer"
done
