#pragma once

#include "app/jobs/wording.h"

#include <QGuiApplication>

#include <cstdio>
#include <memory>

namespace popsmith {

bool isTerminal(std::FILE* stream);

/// The text with its control characters made visible, so that a level's name stays text.
std::string printable(const QString& text);

/// Writes a line to standard error, under the program's name.
void complain(const QString& message);

/// Ends a command with exit status 2.
struct Complaint : std::exception {
    explicit Complaint(QString message) : text(std::move(message)) {}
    QString text;
};

QString shownName(const std::string& file);
/// In lower case, without its dot.
std::string suffixOf(const std::string& file);
/// Such as `level 3 "Heart"`.
std::string titleOf(int index, const Level& level);

/// Returns `work()`, and turns its `InputError` into a `Complaint` about `file`.
template <class Work>
auto aboutFile(const std::string& file, Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Complaint(Wording::of(error, shownName(file)));
    }
}

/// Writes to a file in one step, or for `-` to standard output. Throws `Complaint`.
void writeOutput(const std::string& bytes, const std::string& file);
/// Throws `Complaint` if the name has the suffix of another format.
void requirePackName(const std::string& file);
void writePack(const Pack& pack, const std::string& file);
/// Throws `Complaint` if the two are one file.
void refuseToReplace(const std::string& source, const std::string& output);

bool wasInterrupted();

/// While it lives, Ctrl-C asks its observer's work to stop, and a terminal shows the progress.
class ProgressLine {
public:
    explicit ProgressLine(std::string title, bool showsBest = false);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    const SolveObserver& observer() const { return observer_; }
    /// Before other output.
    void wipe() const;

private:
    SolveObserver observer_;
};

/// Text can be drawn while this lives. It needs no display.
std::unique_ptr<QGuiApplication> startDrawing();

} // namespace popsmith
