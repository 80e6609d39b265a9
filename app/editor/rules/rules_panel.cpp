#include "app/editor/rules/rules_panel.h"

#include "app/editor/rules/queue_strip.h"
#include "app/editor/widgets.h"

#include <QGroupBox>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>

namespace popsmith {
namespace {

/// With `whenZero`, 0 stands for a rule that is not stated.
QSpinBox* countBox(const char* name, const QString& whenZero = {}) {
    QSpinBox* box = numberBox(name, whenZero.isEmpty() ? 1 : 0, std::numeric_limits<int>::max(), 0);
    box->setSpecialValueText(whenZero);
    return box;
}

QLineEdit* patternEdit(const char* name, const QString& pattern, const QString& whenEmpty) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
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

std::optional<std::array<Score, 3>> starsIn(const QString& text) {
    const QStringList words = QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    if (words.size() != 3) {
        return std::nullopt;
    }
    return std::array<Score, 3>{words[0].toLongLong(), words[1].toLongLong(),
                                words[2].toLongLong()};
}

Goal& goalOf(Rules& rules) {
    return rules.goal ? *rules.goal : rules.goal.emplace();
}

/// Keeps the wheel, which scrolls the panel, from changing a rule on its way.
class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

RulesPanel::RulesPanel(Canvas& canvas)
    : document_(canvas.document()), notes_(new NotesPanel(document_)) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    addGame(*form);
    addScoring(*form);
    addGoal(*form);
    addShooting(*form, canvas);
    form->addRow(tr("Stars at:"), starsEdit());
    form->addRow(notes_);
    auto* guard = new WheelGuard(this);
    for (QWidget* control : page->findChildren<QWidget*>()) {
        if (control->inherits("QComboBox") || control->inherits("QSpinBox")) {
            control->setFocusPolicy(Qt::StrongFocus);
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            control->setMinimumWidth(80);
            control->installEventFilter(guard);
        }
    }
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    refresh();
    connect(&document_, &Document::currentLevelChanged, this, &RulesPanel::refresh);
}

void RulesPanel::addGame(QFormLayout& form) {
    QComboBox* game = choiceBox(gameNames, "game");
    follow([=](const Level& level) { showChoice(*game, gameNames, level.rules.game); });
    connect(game, &QComboBox::activated, this, [this](int index) {
        Q_EMIT gameChosen(gameNames[index].value);
        refresh(); // The designer may have thought better of it.
    });
    form.addRow(tr("Game:"), game);
    form.addRow(tr("Minimum group:"),
                bind(countBox("min-group"), tr("Change Minimum Group"), &Rules::minGroup,
                     [](Rules& rules, int count) { rules.statedMinGroup = count; }));
}

void RulesPanel::addScoring(QFormLayout& form) {
    QComboBox* preset = choiceBox(scoringPresets, "scoring");
    preset->addItem(tr("Custom"));
    const int custom = preset->count() - 1;
    auto* coefficients = new QGroupBox;
    auto* rows = new QFormLayout(coefficients);
    for (const auto& [name, coefficient] : scoringCoefficients) {
        const bool isDoublings = coefficient == &Scoring::dropDoublings;
        const auto most =
            static_cast<int>(isDoublings ? Scoring::maxDoublings : Scoring::maxCoefficient);
        rows->addRow(Labels::of(coefficient),
                     bind(
                         numberBox(std::string(name).c_str(), isDoublings ? 0 : -most, most, 0),
                         tr("Change Scoring"),
                         [field = coefficient](const Rules& rules) {
                             return static_cast<int>(rules.scoring().*field);
                         },
                         [field = coefficient](Rules& rules, int value) {
                             Scoring scoring = rules.scoring();
                             scoring.*field = value;
                             rules.statedScoring = scoring;
                         }));
    }
    form.addRow(tr("Scoring:"), preset);
    form.addRow(coefficients);
    follow([=](const Level& level) {
        // Coefficients that pass through a preset's must not vanish while they are typed.
        if (!coefficients->isAncestorOf(coefficients->window()->focusWidget())) {
            showChoice(*preset, scoringPresets, level.rules.scoring());
            preset->setCurrentIndex(preset->currentIndex() < 0 ? custom : preset->currentIndex());
            coefficients->setVisible(preset->currentIndex() == custom);
        }
    });
    connect(preset, &QComboBox::activated, this, [=, this](int index) {
        coefficients->setVisible(index == custom);
        if (index != custom) {
            change(tr("Change Scoring"),
                   [=](Level& level) { level.rules.statedScoring = scoringPresets[index].value; });
        }
    });
}

void RulesPanel::addGoal(QFormLayout& form) {
    auto* box = new QGroupBox(tr("Goal"));
    box->setObjectName("goal");
    box->setCheckable(true);
    QCheckBox* clear = checkBox("goal-clear", tr("Clear the board"));
    QLineEdit* score = patternEdit("goal-score", R"(-?\d{0,18})", tr("any"));
    auto* rows = new QFormLayout(box);
    rows->addRow(clear);
    rows->addRow(tr("Score at least:"), score);
    rows->addRow(
        tr("Moves at most:"),
        bind(
            countBox("goal-moves", tr("no limit")), tr("Change Move Limit"),
            [](const Rules& rules) { return rules.goal.value_or(Goal{}).moves.value_or(0); },
            [](Rules& rules, int count) { goalOf(rules).moves = statedCount(count); }));
    form.addRow(box);
    follow([=](const Level& level) {
        const Goal goal = level.rules.goal.value_or(Goal{});
        box->setChecked(level.rules.goal.has_value());
        clear->setChecked(goal.needsClear());
        if (scoreIn(score->text()) != goal.score) {
            score->setText(goal.score ? QString::number(*goal.score) : QString());
        }
    });
    connect(box, &QGroupBox::toggled, this, [this](bool stated) {
        document_.endGesture(); // Off and on again must not fold the old goal out of the history.
        change(stated ? tr("Add Goal") : tr("Remove Goal"), [=](Level& level) {
            level.rules.goal = stated ? std::optional(Goal{.clear = true}) : std::nullopt;
        });
    });
    connect(clear, &QCheckBox::toggled, this, [this](bool checked) {
        change(tr("Change Goal"), [=](Level& level) { goalOf(level.rules).clear = checked; });
    });
    connect(score, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(tr("Change Target Score"),
               [&](Level& level) { goalOf(level.rules).score = scoreIn(text); });
    });
}

void RulesPanel::addShooting(QFormLayout& form, Canvas& canvas) {
    auto* box = new QGroupBox(tr("Shooting"));
    QComboBox* aim = choiceBox(aimNames, "aim");
    auto* queueLabel = new QLabel;
    auto* rows = new QFormLayout(box);
    rows->addRow(queueLabel);
    rows->addRow(new QueueStrip(canvas));
    rows->addRow(tr("Aim:"), aim);
    rows->addRow(tr("Shots per drop:"),
                 bind(
                     countBox("drop-every", tr("never")), tr("Change Ceiling Drop"),
                     [](const Rules& rules) { return rules.dropEvery.value_or(0); },
                     [](Rules& rules, int count) { rules.dropEvery = statedCount(count); }));
    form.insertRow(form.rowCount() - 1, box);
    follow([=](const Level& level) {
        const Rules& rules = level.rules;
        box->setVisible(rules.game == Game::shoot);
        showChoice(*aim, aimNames, rules.aim());
        queueLabel->setText(rules.queue.empty() ? tr("Queue: dealt at random")
                                                : tr("Queue of %1:").arg(rules.queue.size()));
    });
    connect(aim, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Aim"),
               [=](Level& level) { level.rules.statedAim = aimNames[index].value; });
    });
}

QLineEdit* RulesPanel::starsEdit() {
    QLineEdit* edit = patternEdit("stars", R"((-?\d{1,18}([ ,]+|$)){0,3})", tr("three scores"));
    follow([=](const Level& level) {
        if (const auto& stars = level.stars; starsIn(edit->text()) != stars) {
            edit->setText(
                stars ? QString("%1, %2, %3").arg((*stars)[0]).arg((*stars)[1]).arg((*stars)[2])
                      : QString());
        }
    });
    connect(edit, &QLineEdit::textEdited, this, [this](const QString& text) {
        change(tr("Change Stars"), [&](Level& level) { level.stars = starsIn(text); });
    });
    return edit;
}

QSpinBox* RulesPanel::bind(QSpinBox* box, const QString& description,
                           std::function<int(const Rules&)> read,
                           std::function<void(Rules&, int)> write) {
    follow([box, read = std::move(read)](const Level& level) {
        // Text that already says the right thing is left alone: the designer may be typing it.
        if (box->value() != read(level.rules)) {
            box->setValue(read(level.rules));
        }
    });
    connect(box, &QSpinBox::valueChanged, this,
            [this, description, write = std::move(write)](int value) {
                change(description, [&](Level& level) { write(level.rules, value); });
            });
    return box;
}

void RulesPanel::follow(const std::function<void(const Level&)>& show) {
    followers_.push_back(show);
}

void RulesPanel::change(const QString& description, const Edit& edit) {
    if (!refreshing_) {
        document_.edit(document_.currentIndex(), description, edit);
    }
}

void RulesPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& show : followers_) {
        show(document_.currentLevel());
    }
}

} // namespace popsmith
