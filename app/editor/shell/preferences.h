#pragma once

#include <QCoreApplication>
#include <QMenu>

#include <functional>

namespace popsmith {

/// The theme and the language, which all windows share and the settings remember.
class Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    /// Before the first window is made.
    static void apply();
    /// Windows made before a change of language keep the old one, hence `languageChanged`.
    static void addMenus(QMenu& menu, const std::function<void()>& languageChanged);
};

} // namespace popsmith
