#include "app/cli/terminal.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace popsmith {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::string printable(const QString& text) {
    QString shown;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control) {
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

} // namespace popsmith
