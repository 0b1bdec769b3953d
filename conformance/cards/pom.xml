<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.aigenora</groupId>
    <artifactId>aigenora-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>aigenora-cards</artifactId>
  <name>Aigenora card games</name>
  <description>The engine of the mode mental_poker.</description>

  <properties>
    <module.name>dev.aigenora.cards</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For HKDF and MGF1, which Java 17 does not offer. -->
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <version>1.87</version>
    </dependency>
  </dependencies>
</project>
