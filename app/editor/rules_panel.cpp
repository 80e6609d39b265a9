#include "app/editor/rules_panel.h"

#include "app/editor/choice_box.h"

#include <QFormLayout>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QStandardItemModel>

namespace popsmith {
namespace {

/// With `whenZero`, 0 stands for a rule that is not stated.
QSpinBox* countBox(const char* name, const QString& whenZero = {}) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(whenZero.isEmpty() ? 1 : 0, std::numeric_limits<int>::max());
    box->setSpecialValueText(whenZero);
    return box;
}

QLineEdit* patternEdit(const char* name, const QString& pattern, const QString& whenEmpty) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setMaxLength(std::numeric_limits<int>::max());
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), edit));
    edit->setPlaceholderText(whenEmpty);
    return edit;
}

std::optional<int> statedCount(int count) {
    return count > 0 ? std::optional(count) : std::nullopt;
}

std::optional<Score> scoreIn(const QString& text) {
    bool isNumber = false;
    const Score score = text.toLongLong(&isNumber);
    return isNumber ? std::optional(score) : std::nullopt;
}

std::vector<Colour> queueIn(const QString& text) {
    std::vector<Colour> queue;
    for (const char letter : text.toLower().toLatin1()) {
        if (const std::optional<Colour> colour = colourOfLetter(letter)) {
            queue.push_back(*colour);
        }
    }
    return queue;
}

} // namespace

RulesPanel::RulesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), game_(choiceBox(gameNames, "game")),
      minGroup_(countBox("min-group")), scoring_(choiceBox(scoringPresets, "scoring")),
      goal_(new QGroupBox(tr("Goal"))), clear_(new QCheckBox(tr("Clear the board"))),
      score_(patternEdit("goal-score", R"(-?\d{0,18})", tr("any"))),
      moves_(countBox("goal-moves", tr("no limit"))), shooting_(new QGroupBox(tr("Shooting"))),
      aim_(choiceBox(aimNames, "aim")),
      queue_(patternEdit("queue", "[a-zA-Z, ]*", tr("dealt at random"))),
      dropEvery_(countBox("drop-every", tr("never"))) {
    layOut();
    refresh();
    connectControls();
    connect(&document, &Document::currentPuzzleChanged, this, &RulesPanel::refresh);
}

void RulesPanel::layOut() {
    scoring_->setPlaceholderText(tr("custom"));
    queue_->setToolTip(tr("The colour of each shot, as letters: abba"));
    goal_->setObjectName("goal");
    goal_->setCheckable(true);
    clear_->setObjectName("goal-clear");

    auto* goalForm = new QFormLayout(goal_);
    goalForm->addRow(clear_);
    goalForm->addRow(tr("Score at least:"), score_);
    goalForm->addRow(tr("Moves at most:"), moves_);

    auto* shootingForm = new QFormLayout(shooting_);
    shootingForm->addRow(tr("Aim:"), aim_);
    shootingForm->addRow(tr("Queue:"), queue_);
    shootingForm->addRow(tr("Shots per drop:"), dropEvery_);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Game:"), game_);
    form->addRow(tr("Minimum group:"), minGroup_);
    form->addRow(tr("Scoring:"), scoring_);
    form->addRow(goal_);
    form->addRow(shooting_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void RulesPanel::connectControls() {
    connect(game_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Game"), [=](Rules& rules) { rules.game = gameNames[index].value; });
    });
    connect(minGroup_, &QSpinBox::valueChanged, this, [this](int count) {
        change(tr("Change Minimum Group"), [=](Rules& rules) { rules.statedMinGroup = count; });
    });
    connect(scoring_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Scoring"),
               [=](Rules& rules) { rules.statedScoring = scoringPresets[index].value; });
    });
    connect(goal_, &QGroupBox::toggled, this, [this](bool stated) {
        document_.endGesture(); // Off and on again must not fold the old goal out of the history.
        change(stated ? tr("Add Goal") : tr("Remove Goal"), [=](Rules& rules) {
            rules.goal = stated ? std::optional(Goal{.clear = true}) : std::nullopt;
        });
    });
    connect(clear_, &QCheckBox::toggled, this, [this](bool clear) {
        changeGoal(tr("Change Goal"), [=](Goal& goal) { goal.clear = clear; });
    });
    connect(score_, &QLineEdit::textEdited, this, [this](const QString& text) {
        changeGoal(tr("Change Target Score"), [&](Goal& goal) { goal.score = scoreIn(text); });
    });
    connect(moves_, &QSpinBox::valueChanged, this, [this](int count) {
        changeGoal(tr("Change Move Limit"), [=](Goal& goal) { goal.moves = statedCount(count); });
    });
    connect(aim_, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Aim"), [=](Rules& rules) { rules.statedAim = aimNames[index].value; });
    });
    connect(queue_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(tr("Change Queue"), [&](Rules& rules) { rules.queue = queueIn(text); });
    });
    connect(dropEvery_, &QSpinBox::valueChanged, this, [this](int count) {
        change(tr("Change Ceiling Drop"),
               [=](Rules& rules) { rules.dropEvery = statedCount(count); });
    });
}

void RulesPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const Rules& rules = document_.currentLevel().rules;
    const Goal goal = rules.goal.value_or(Goal{});

    // A game on the other grid would need another board.
    const auto* games = qobject_cast<QStandardItemModel*>(game_->model());
    for (int row = 0; const Named<Game>& game : gameNames) {
        games->item(row++)->setEnabled(gridOf(game.value) == gridOf(rules.game));
    }
    showChoice(*game_, gameNames, rules.game);
    showChoice(*scoring_, scoringPresets, rules.scoring());
    showChoice(*aim_, aimNames, rules.aim());
    goal_->setChecked(rules.goal.has_value());
    clear_->setChecked(goal.needsClear());
    shooting_->setVisible(rules.game == Game::shoot);

    // Text that already says the right thing is left alone: the designer may be typing it.
    for (const auto& [box, count] :
         {std::pair(minGroup_, rules.minGroup()), std::pair(moves_, goal.moves.value_or(0)),
          std::pair(dropEvery_, rules.dropEvery.value_or(0))}) {
        if (box->value() != count) {
            box->setValue(count);
        }
    }
    if (scoreIn(score_->text()) != goal.score) {
        score_->setText(goal.score ? QString::number(*goal.score) : QString());
    }
    if (queueIn(queue_->text()) != rules.queue) {
        queue_->setText(QString::fromStdString(lettersOf(rules.queue)));
    }
}

void RulesPanel::change(const QString& description, const std::function<void(Rules&)>& edit) {
    if (!refreshing_) {
        document_.edit(document_.currentIndex(), description,
                       [&](Level& level) { edit(level.rules); });
    }
}

void RulesPanel::changeGoal(const QString& description, const std::function<void(Goal&)>& edit) {
    change(description, [&](Rules& rules) {
        if (rules.goal) {
            edit(*rules.goal);
        }
    });
}

} // namespace popsmith
