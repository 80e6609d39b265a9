#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <string>

namespace popsmith::test {

/// A run of `popsmith`, or of another program.
class Program {
public:
    Program(const QString& arguments, const std::string& input);
    Program(const QString& name, const QStringList& arguments, const std::string& input,
            const QString& folder);

    QProcess& process() { return process_; }
    std::string nextLine();

    struct Result {
        int status;
        std::string output;
        std::string errors;
    };
    Result finish();

private:
    QProcess process_;
};

/// A scratch folder in which programs run.
class Scratch {
public:
    QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
    void write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const;
    /// The first word is the program; "popsmith" is the one under test.
    Program::Result run(const QString& commandLine, const std::string& input = {}) const;

private:
    QTemporaryDir folder_;
};

} // namespace popsmith::test
