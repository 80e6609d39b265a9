#pragma once

#include "app/editor/widgets.h"

#include <QLineEdit>

namespace popsmith {

/// Asks for the name, game and size of an empty level, or for a preset that settles them.
class NewLevelDialog : public FormDialog {
    Q_OBJECT

public:
    /// `like` is offered as the first preset, unless it is null.
    NewLevelDialog(const QString& title, int number, const Level* like, QWidget* parent);

    Level level() const;

private:
    void addPreset(const QString& name, const Rules& rules, int width, int height);
    void showPreset(int index);
    void becomeCustom();
    Game game() const { return gameNames[game_->currentIndex()].value; }

    std::vector<std::pair<Rules, Geometry>> presets_;
    bool showingPreset_ = false;
    /// Those of the last preset, which outlast a change of size.
    Rules rules_;
    QLineEdit* name_;
    QComboBox* preset_;
    QComboBox* game_;
    QLabel* explanation_;
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace popsmith
