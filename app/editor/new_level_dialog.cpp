#include "app/editor/new_level_dialog.h"

#include "app/editor/choice_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace popsmith {

std::optional<Level> NewLevelDialog::ask(const QString& title, const QString& name, Game game,
                                         QWidget* parent) {
    NewLevelDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.name_->setText(name);
    dialog.name_->selectAll();
    showChoice(*dialog.game_, gameNames, game);
    if (dialog.exec() != Accepted) {
        return std::nullopt;
    }
    return Level{
        Board(Geometry(gridOf(dialog.game()), dialog.width_->value(), dialog.height_->value())),
        {.game = dialog.game()},
        {.name = dialog.name_->text().toStdString()}};
}

NewLevelDialog::NewLevelDialog(QWidget* parent)
    : QDialog(parent), game_(choiceBox(gameNames, "game")) {
    width_->setObjectName("columns");
    height_->setObjectName("rows");
    height_->setRange(1, Geometry::maxSide);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), name_);
    form->addRow(tr("&Game:"), game_);
    form->addRow(QString(), new QLabel(tr("collapse: click stars, and the rest fall.\n"
                                          "tap: click bubbles, and loose ones drop.\n"
                                          "shoot: fire bubbles; leave the low rows empty.")));
    form->addRow(tr("Co&lumns:"), width_);
    form->addRow(tr("&Rows:"), height_);
    form->addRow(buttons);
    suggestSize();
    connect(game_, &QComboBox::currentIndexChanged, this, &NewLevelDialog::suggestSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Game NewLevelDialog::game() const {
    return gameNames[game_->currentIndex()].value;
}

void NewLevelDialog::suggestSize() {
    width_->setRange(Geometry::minWidth(gridOf(game())), Geometry::maxSide);
    width_->setValue(game() == Game::shoot ? 8 : 10);
    height_->setValue(game() == Game::shoot ? 12 : 10);
}

} // namespace popsmith
