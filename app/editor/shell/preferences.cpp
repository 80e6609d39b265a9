#include "app/editor/shell/preferences.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QStyle>
#include <QTranslator>

namespace popsmith {
namespace {

QPalette themed(const QColor& window, const QColor& base, const QColor& text) {
    QPalette palette(window, window);
    const QColor faint((text.red() + window.red()) / 2, (text.green() + window.green()) / 2,
                       (text.blue() + window.blue()) / 2);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x6F, 0xDE));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

void applyTheme() {
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemPalette = QApplication::palette();
    const QString theme = QSettings().value("theme").toString();
    // A platform's own style may ignore the palette.
    QApplication::setStyle(theme.isEmpty() ? systemStyle : "fusion");
    if (theme == u"dark") {
        QApplication::setPalette(
            themed({0x30, 0x34, 0x40}, {0x22, 0x25, 0x2E}, {0xE8, 0xEA, 0xF0}));
    } else if (theme == u"light") {
        QApplication::setPalette(themed({0xF0, 0xF1, 0xF4}, Qt::white, {0x1A, 0x1C, 0x22}));
    } else {
        QApplication::setPalette(systemPalette);
    }
}

void applyLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator*>());
    const QString chosen = QSettings().value("language").toString();
    const QLocale locale(chosen.isEmpty() ? QLocale::system().uiLanguages().value(0) : chosen);
    if (locale.language() != QLocale::Chinese) {
        return;
    }
    // Qt's own catalogue has the words of its dialogs.
    for (const QString& file :
         {QString(":/translations/popsmith_zh_CN"),
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN"}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(file)) {
            QApplication::installTranslator(translator);
        }
    }
}

/// Each choice is a label and the value that the setting then has.
void addChoices(QMenu& menu, const QString& setting,
                const QList<std::pair<QString, QString>>& choices,
                const std::function<void()>& changed) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [label, value] : choices) {
        QAction* action = group->addAction(menu.addAction(label, [=, chosen = value] {
            QSettings().setValue(setting, chosen);
            changed();
        }));
        action->setObjectName(setting + '-' + value);
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [=, own = value] {
            action->setChecked(QSettings().value(setting).toString() == own);
        });
    }
}

} // namespace

void Preferences::apply() {
    applyTheme();
    applyLanguage();
}

void Preferences::addMenus(QMenu& menu, const std::function<void()>& languageChanged) {
    const QString system = tr("As the &System");
    addChoices(*menu.addMenu(tr("&Theme")), "theme",
               {{system, {}}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}, applyTheme);
    addChoices(*menu.addMenu(tr("&Language (语言)")), "language",
               {{system, {}}, {"English", "en"}, {"简体中文", "zh_CN"}}, [languageChanged] {
                   applyLanguage();
                   languageChanged();
               });
}

} // namespace popsmith
