<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.aigenora</groupId>
    <artifactId>aigenora-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>aigenora-codegen</artifactId>
  <name>Aigenora typed messages</name>
  <description>Writes Java records and enums for a spec's messages and options.</description>

  <properties>
    <module.name>dev.aigenora.codegen</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
  </dependencies>
</project>
