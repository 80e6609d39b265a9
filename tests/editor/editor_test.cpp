#include "tests/editor/editor_test.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace popsmith::test {

void EditorTest::init() { // NOLINT(readability-convert-member-functions-to-static): a slot.
    QSettings().clear();
}

} // namespace popsmith::test

int main(int argc, char** argv) {
    using namespace popsmith;
    const QApplication app(argc, argv);
    QApplication::setOrganizationName("Popsmith");
    QStandardPaths::setTestModeEnabled(true);
    QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, data.path());
    if (QApplication::arguments().contains(test::crashArgument)) {
        const test::EditorDriver editor(R"({"game": "collapse", "rows": ["bbb"]})");
        editor.tap({2, 1});
        const auto isSaved = [&] {
            return !QDir(data.filePath("recovery")).entryList({"*.popsmith"}).isEmpty();
        };
        std::cout << QTest::qWaitFor(isSaved, test::patience) << '\n' << std::flush;
        return QApplication::exec();
    }
    data.removeRecursively();
    test::EditorTest test;
    const int status = QTest::qExec(&test, argc, argv);
    Task::waitForAll();
    data.removeRecursively();
    return status;
}
