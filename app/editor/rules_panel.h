#pragma once

#include "model/editing/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGroupBox>
#include <QLineEdit>
#include <QSpinBox>

namespace popsmith {

/// Edits the current level's rules. Each control changes its own rule at once, and no other.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document, QWidget* parent = nullptr);

private:
    void layOut();
    void connectControls();
    void refresh();
    void change(const QString& description, const std::function<void(Rules&)>& edit);
    void changeGoal(const QString& description, const std::function<void(Goal&)>& edit);

    Document& document_;
    bool refreshing_ = false;

    QComboBox* game_;
    QSpinBox* minGroup_;
    QComboBox* scoring_;
    QGroupBox* goal_;
    QCheckBox* clear_;
    QLineEdit* score_;
    QSpinBox* moves_;
    QGroupBox* shooting_;
    QComboBox* aim_;
    QLineEdit* queue_;
    QSpinBox* dropEvery_;
};

} // namespace popsmith
