#include "app/jobs/level_list.h"
#include "app/jobs/move_list.h"
#include "model/formats/formats.h"
#include "model/formats/popsmith_format.h"

#include <QFileInfo>

#include <cstdlib>

namespace {

/// A format's name, "any" for detection, or "lists" for the lists in arguments.
std::string parser;

void parse(const QString& text) {
    using namespace popsmith;
    if (parser == "lists") {
        const QStringList lines = text.split('\n');
        movesNamedBy(lines.value(2));
        shardOf(levelsNamedBy(lines.value(0), 20), lines.value(1));
        return;
    }
    const Pack pack = readLevels(text.toStdString(), {valueNamed(formatNames, parser)}).pack;
    // Whatever is read must also save, and open again as the same pack.
    try {
        if (readPopsmith(writePopsmith(pack)) != pack) {
            std::abort();
        }
    } catch (const InputError&) {
        std::abort();
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these.

/// The program's name says which parser it tries: fuzz-grid, for one.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
    parser = QFileInfo(**arguments).baseName().section('-', 1).toStdString();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        parse(QString::fromUtf8(data, static_cast<qsizetype>(size)));
    } catch (const popsmith::InputError&) {
        return 0;
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
