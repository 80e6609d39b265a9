#include "app/editor/pack/new_level_dialog.h"

#include <QScopedValueRollback>

namespace popsmith {

NewLevelDialog::NewLevelDialog(const QString& title, int number, const Level* like, QWidget* parent)
    : FormDialog(title, parent),
      name_(add(tr("&Name:"), new QLineEdit(tr("Level %1").arg(number)))),
      preset_(add(tr("&Preset:"), new QComboBox)),
      game_(add(tr("&Game:"), choiceBox(gameNames, "game"))),
      explanation_(add({}, plainLabel("explanation"))),
      width_(add(tr("Co&lumns:"), numberBox("columns", 1, Geometry::maxSide, 1))),
      height_(add(tr("&Rows:"), numberBox("rows", 1, Geometry::maxSide, 1))) {
    preset_->setObjectName("preset");
    explanation_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    if (like != nullptr) {
        Rules rules = like->rules;
        rules.goal.reset();
        rules.queue.clear();
        addPreset(tr("Like the current level"), rules, like->board.geometry().width(),
                  like->board.geometry().height());
    }
    const Rules sameGame{.statedScoring = scorings::samegame};
    addPreset("PopStar", {}, 10, 10);
    addPreset("SameGame", sameGame, 15, 15);
    addPreset("Frozen Bubble", {.game = Game::shoot, .dropEvery = 9}, 8, 12);
    addPreset(Labels::of(Format::hdu1547), {.game = Game::shoot, .statedAim = Aim::open}, 12, 12);
    addPreset(Labels::of(Format::popstar), {}, 8, 8);
    addPreset(Labels::of(Format::poj1027), sameGame, 15, 10);
    preset_->addItem(tr("Custom"));

    connect(preset_, &QComboBox::currentIndexChanged, this, &NewLevelDialog::showPreset);
    connect(width_, &QSpinBox::valueChanged, this, &NewLevelDialog::becomeCustom);
    connect(height_, &QSpinBox::valueChanged, this, &NewLevelDialog::becomeCustom);
    connect(game_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const QStringList explanations{tr("Click a group of stars, and the rest fall."),
                                       tr("Click a group of bubbles, and loose ones drop."),
                                       tr("Fire bubbles from below. Leave the low rows empty.")};
        explanation_->setText(explanations.value(index));
        width_->setMinimum(index < 0 ? 1 : Geometry::minWidth(gridOf(game())));
        becomeCustom();
    });
    showPreset(0);
}

Level NewLevelDialog::level() const {
    return {Board(Geometry(gridOf(game()), width_->value(), height_->value())),
            rules_.game == game() ? rules_ : Rules{.game = game()},
            {.name = name_->text().toStdString()}};
}

void NewLevelDialog::addPreset(const QString& name, const Rules& rules, int width, int height) {
    presets_.emplace_back(rules, Geometry(gridOf(rules.game), width, height));
    preset_->addItem(tr("%1, %2 × %3").arg(name).arg(width).arg(height));
}

void NewLevelDialog::showPreset(int index) {
    if (index < std::ssize(presets_)) {
        const QScopedValueRollback guard(showingPreset_, true);
        const auto& [rules, geometry] = presets_[index];
        rules_ = rules;
        game_->setCurrentIndex(-1);
        showChoice(*game_, gameNames, rules.game);
        width_->setValue(geometry.width());
        height_->setValue(geometry.height());
    }
}

void NewLevelDialog::becomeCustom() {
    if (!showingPreset_) {
        preset_->setCurrentIndex(preset_->count() - 1);
    }
}

} // namespace popsmith
