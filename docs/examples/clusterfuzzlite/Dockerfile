FROM gcr.io/oss-fuzz-base/base-builder-jvm
RUN apt-get update && apt-get install -y maven openjdk-17-jdk-headless
ENV PROTOCOL_JDK=/usr/lib/jvm/java-17-openjdk-amd64
COPY . $SRC/protocol
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/protocol
# The kit is in no public repository. This expects a checkout of it in the project, as the submodule kit.
RUN JAVA_HOME=$PROTOCOL_JDK mvn -B -q -f kit -Dmaven.test.skip install
