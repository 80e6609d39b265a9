#include "app/cli/terminal.h"

#include "model/formats/files.h"
#include "model/formats/formats.h"
#include "model/formats/popsmith_format.h"

#include <QFileInfo>
#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace popsmith {
namespace {

constexpr const char* wipeLine = "\r\x1b[K";

std::atomic<bool> interrupted = false;

void onInterrupt(int /*signal*/) {
    interrupted = true;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::string printable(const QString& text) {
    QString shown;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE) {
            shown += QString::asprintf("\\x%02x", character.unicode());
        } else {
            shown += character;
        }
    }
    return shown.toStdString();
}

void complain(const QString& message) {
    std::cerr << "popsmith: " << printable(message) << '\n';
}

QString shownName(const std::string& file) {
    return file == "-" ? "standard input" : QString::fromStdString(file);
}

void writeOutput(const std::string& bytes, const std::string& file) {
    if (file == "-") {
        std::cout << bytes;
    } else {
        aboutFile(file, [&] { saveBytes(bytes, QString::fromStdString(file)); });
    }
}

std::string suffixOf(const std::string& file) {
    return QFileInfo(QString::fromStdString(file)).suffix().toLower().toStdString();
}

void requirePackName(const std::string& file) {
    if (formatOfSuffix(suffixOf(file)).value_or(Format::popsmith) != Format::popsmith) {
        throw Complaint(
            shownName(file) +
            ": this command writes a .popsmith file, which convert can turn into another format");
    }
}

void writePack(const Pack& pack, const std::string& file) {
    const std::string text = writePopsmith(pack);
    aboutFile(file, [&] { checkFileSize(std::ssize(text)); });
    writeOutput(text, file);
}

void refuseToReplace(const std::string& source, const std::string& output) {
    if (std::error_code missing; std::filesystem::equivalent(source, output, missing)) {
        throw Complaint(Wording::of(InputError(Fault::wouldReplaceSource), shownName(output)));
    }
}

std::string titleOf(int index, const Level& level) {
    const std::string name = printable(QString::fromStdString(level.about.name));
    return fmt::format("level {}{}", index + 1, name.empty() ? "" : " \"" + name + '"');
}

bool wasInterrupted() {
    return interrupted;
}

ProgressLine::ProgressLine(std::string title, bool showsBest)
    : observer_{.isCancelled = wasInterrupted} {
    std::signal(SIGINT, onInterrupt);
    if (isTerminal(stderr)) {
        observer_.onProgress = [title = std::move(title), showsBest](const Progress& progress) {
            // Not through std::cerr, which would flush standard output from this thread.
            fmt::print(stderr, "{}{}: {:.0f}%{}", wipeLine, title, progress.fraction * 100,
                       showsBest ? ", " + Wording::progress(progress).toStdString() : "");
        };
    }
}

ProgressLine::~ProgressLine() {
    wipe();
}

void ProgressLine::wipe() const {
    std::fputs(observer_.onProgress ? wipeLine : "", stderr);
}

std::unique_ptr<QGuiApplication> startDrawing() {
    static std::string name = "popsmith";
    static std::array<char*, 2> arguments{name.data()};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

} // namespace popsmith
