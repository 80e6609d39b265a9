#include "tests/app/program.h"

#include "model/formats/files.h"
#include "tests/support/levels.h"

#include <QRegularExpression>

namespace popsmith::test {

Program::Program(const QString& arguments, const std::string& input)
    : Program(POPSMITH_PROGRAM, arguments.split(' ', Qt::SkipEmptyParts), input, {}) {}

Program::Program(const QString& name, const QStringList& arguments, const std::string& input,
                 const QString& folder) {
    process_.setWorkingDirectory(folder);
    process_.start(name, arguments);
    process_.write(input.data(), std::ssize(input));
}

std::string Program::nextLine() {
    while (!process_.canReadLine() && process_.waitForReadyRead()) {
    }
    return process_.readLine().toStdString();
}

Program::Result Program::finish() {
    process_.closeWriteChannel();
    const bool hasEnded =
        process_.waitForFinished(200'000) && process_.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process_.exitCode() : -1, process_.readAllStandardOutput().toStdString(),
            process_.readAllStandardError().toStdString()};
}

void Scratch::write(const QString& name, std::string_view bytes) const {
    saveBytes(bytes, path(name));
}

std::string Scratch::read(const QString& name) const {
    return contentsOf(path(name).toStdString());
}

Program::Result Scratch::run(const QString& commandLine, const std::string& input) const {
    QStringList words = QProcess::splitCommand(commandLine)
                            .replaceInStrings(QRegularExpression("^popsmith$"), POPSMITH_PROGRAM);
    const QString name = words.takeFirst();
    return Program(name.startsWith("./") ? path(name) : name, words, input, folder_.path())
        .finish();
}

} // namespace popsmith::test
