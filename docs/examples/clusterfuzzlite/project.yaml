language: jvm
