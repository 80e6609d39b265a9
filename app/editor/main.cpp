#include "app/editor/icons.h"
#include "app/editor/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication app(argc, argv);
    QApplication::setApplicationName("Popsmith");
    QApplication::setApplicationVersion(POPSMITH_VERSION);
    QApplication::setWindowIcon(popsmith::pieceIcon(popsmith::Grid::hex, popsmith::colourAt(0)));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A .popsmith pack (default: the starter pack)."),
        "[FILE]");
    parser.process(app);

    popsmith::MainWindow window;
    window.show();
    if (const QStringList files = parser.positionalArguments(); !files.isEmpty()) {
        window.files().open(files.front());
    }
    return QApplication::exec();
}
