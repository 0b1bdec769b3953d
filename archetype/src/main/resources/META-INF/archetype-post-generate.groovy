// Turns one reference protocol into the user's own. Velocity cannot: the references are plain Java, with no markers.

import javax.lang.model.SourceVersion

final TEMPLATES = ['rps', 'coinflip', 'guess-number', 'weak-wins-all', 'human-chat', 'request-response',
        'tic-tac-toe', 'battleship', 'negotiation', 'crazy-eights']

/** The nearest legal package name, spelt as the Java Language Specification suggests. */
static String legalPackage(String wanted) {
    wanted.tokenize('.').collect { part ->
        String word = part.replaceAll(/[^\p{L}\p{N}_]/, '_').replaceFirst(/^(?=\p{N})/, '_')
        SourceVersion.isName(word) ? word : word + '_'
    }.join('.').replaceFirst(/^java(?=\.|$)/, 'java_')
}

/** A class name that hides no type which the sources use, and none of java.lang. */
static String freeClassName(String wanted, String sources) {
    Set<String> used = sources.replaceAll(/(?s:\/\*.*?\*\/)|\/\/.*|".*?"/, '').findAll(/\w+/)
    boolean taken = wanted in used || Object.getResource("${wanted}.class") != null
    !SourceVersion.isName(wanted) ? 'Protocol' + wanted : taken ? wanted + 'Protocol' : wanted
}

/** Imports first, as one sorted block, wherever in the text they were. */
static String gatherImports(String source) {
    def imports = ~/(?m)^import .*;\n+/
    def (statics, plain) = source.findAll(imports)*.trim().unique().sort().split { it.startsWith('import static') }
    source.replaceAll(imports, '').replaceFirst(/;\n\n/) { "${it}${statics.join('\n')}\n\n${plain.join('\n')}\n\n" }
}

/** The flow mode, if it needs another skeleton than that of turns. No other key named mode has these values. */
static String modeOf(File spec) {
    String text = new CharsetToolkit(spec).reader.withCloseable { it.text }
    text.find(/"mode"\s*:\s*"(simultaneous_round|free|mental_poker|authoritative_\w+)"/) { all, mode -> mode } ?: 'turns'
}

File project = new File(request.outputDirectory, request.artifactId)
File scaffold = new File(project, 'aigenora-scaffold')
String asked = request.properties.getProperty('template')
String template = TEMPLATES*.replace('-', '').find { it == asked.toLowerCase(Locale.ROOT).replace('-', '') }

String specName = request.properties.getProperty('spec')
File spec = specName == 'none' ? null : new File(specName)
String mode = spec?.isFile() ? modeOf(spec) : null
String mistake = template == null ? "There is no template \"${asked}\". The templates are ${TEMPLATES.join(', ')}."
        : spec != null && !spec.isFile() ? "There is no spec at ${spec.absolutePath}."
        : mode?.startsWith('authoritative') ? "The mode ${mode} is not for two equal parties, so the kit cannot play it."
        : null

if (mistake != null) {
    // The folder may have been there before, so only what Maven has just written is taken back.
    scaffold.deleteDir()
    new File(project, 'pom.xml').delete()
    project.delete()
    File parent = new File(request.outputDirectory, 'pom.xml')
    if (parent.isFile()) {
        String module = java.util.regex.Pattern.quote("<module>${request.artifactId}</module>")
        parent.setText(parent.getText('ISO-8859-1').replaceFirst(/\s*/ + module, ''), 'ISO-8859-1')
    }
    throw new IllegalArgumentException(mistake)
}

def read = { String name -> new File(scaffold, name).getText('UTF-8') }
def write = { String name, String text ->
    File file = new File(project, name)
    file.parentFile.mkdirs()
    if (!file.exists()) {
        file.setText(text, 'UTF-8')
    }
}

String reference = spec ? 'Skeleton' : new File(scaffold, template).list().find { it.endsWith('.java') } - '.java'
String hooks = read(spec ? "skeletons/${mode}.txt" : "${template}/${reference}.java")
        .replaceAll(/\b${reference}\b/, '__Class__')
        .replaceAll(/dev\.aigenora\.protocols\.\w+(?=\.Messages)/, '__Package__')
String test = read('test.txt').replace('__Example__\n', read("${spec ? 'skeletons' : template}/example.txt"))

List<String> words = request.artifactId.findAll(/[\p{L}\p{N}]+/)*.capitalize() ?: ['My', 'Protocol']
String className = freeClassName(words.join(''), hooks + test + ' Messages')
String packageName = legalPackage(request.package)
String folder = packageName.replace('.', '/')
def fill = { String text ->
    text.replace('__Class__', className)
            .replace('__Name__', words.join(' '))
            .replace('__Package__', packageName)
            .replace('__Folder__', folder)
}

write("src/main/java/${folder}/${className}.java", fill(hooks.replaceFirst(/package .*;/, 'package __Package__;')))
write("src/test/java/${folder}/${className}Test.java", fill(gatherImports(test)))
write("src/main/resources/${folder}/spec.json", spec ? new CharsetToolkit(spec).reader.withCloseable { it.text }
        : fill(read("${template}/spec.json").replaceFirst(/"name": ".*"/, '"name": "__Name__"')))
write('src/main/resources/META-INF/services/dev.aigenora.hooks.Hooks', "${packageName}.${className}\n")
if (hooks.contains('dev.aigenora.cards')) {
    File pom = new File(project, 'pom.xml')
    pom.setText(pom.getText('UTF-8').replace('>aigenora-core<', '>aigenora-cards<'), 'UTF-8')
}
write('README.md', fill(read('README.md')))
write('.gitignore', read('gitignore.txt'))
scaffold.deleteDir()
