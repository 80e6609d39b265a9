#include "app/editor/shell/main_window.h"
#include "app/editor/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace popsmith;
    const QApplication app(argc, argv);
    QApplication::setOrganizationName("Popsmith");
    QApplication::setApplicationName("Popsmith");
    QApplication::setApplicationVersion(POPSMITH_VERSION);
    QApplication::setDesktopFileName("popsmith");
    QApplication::setWindowIcon(QIcon(":/desktop/popsmith.svg"));
    Preferences::apply();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A file of levels (default: the starter pack)."),
        "[FILE...]");
    parser.process(app);

    MainWindow::start(parser.positionalArguments());
    const int status = QApplication::exec();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    Task::waitForAll();
    return status;
}
