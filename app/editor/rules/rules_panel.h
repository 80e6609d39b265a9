#pragma once

#include "app/editor/board/canvas.h"
#include "app/editor/rules/notes_panel.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace popsmith {

/// Edits the current level's rules. Each control changes its own rule at once, and no other.
class RulesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit RulesPanel(Canvas& canvas);

    NotesPanel& notes() { return *notes_; }

Q_SIGNALS:
    /// Left to others, as another grid changes the board too.
    void gameChosen(popsmith::Game game);

private:
    using Edit = std::function<void(Level&)>;

    void addGame(QFormLayout& form);
    void addScoring(QFormLayout& form);
    void addGoal(QFormLayout& form);
    void addShooting(QFormLayout& form, Canvas& canvas);
    QLineEdit* starsEdit();

    /// Ties a box to a number of the level's.
    QSpinBox* bind(QSpinBox* box, const QString& description, std::function<int(const Rules&)> read,
                   std::function<void(Rules&, int)> write);
    /// `show` is called whenever the level may have changed.
    void follow(const std::function<void(const Level&)>& show);
    void change(const QString& description, const Edit& edit);
    void refresh();

    Document& document_;
    NotesPanel* notes_;
    std::vector<std::function<void(const Level&)>> followers_;
    bool refreshing_ = false;
};

} // namespace popsmith
