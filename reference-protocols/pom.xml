<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.aigenora</groupId>
    <artifactId>aigenora-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>aigenora-reference-protocols</artifactId>
  <name>Aigenora reference protocols</name>
  <description>The base protocols, which are also the archetype's templates.</description>

  <properties>
    <module.name>dev.aigenora.protocols</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
