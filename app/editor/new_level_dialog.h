#pragma once

#include "model/level/level.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace popsmith {

/// Asks for the name, game and size of an empty level.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    /// Nothing if the designer cancels.
    static std::optional<Level> ask(const QString& title, const QString& name, Game game,
                                    QWidget* parent);

private:
    explicit NewLevelDialog(QWidget* parent);

    Game game() const;
    void suggestSize();

    QLineEdit* name_ = new QLineEdit;
    QComboBox* game_;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
};

} // namespace popsmith
