#pragma once

#include "app/jobs/labels.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <functional>

namespace popsmith {

// Small parts that many panels and dialogs are made of. Each `name` is the object's name.

/// An action of `owner` that calls `run`. It has the icon of that name, if there is one.
QAction* command(QObject* owner, const char* name, const QString& text, const QKeySequence& key,
                 std::function<void()> run);

/// Equal buttons side by side, named after their actions.
QLayout* buttonRow(std::initializer_list<QAction*> actions,
                   Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

/// It wraps, and never takes a designer's text for markup.
QLabel* plainLabel(const char* name, const QString& text = {});

QCheckBox* checkBox(const char* name, const QString& text);
QSpinBox* numberBox(const char* name, int least, int most, int value);

/// Lists `names` in order, by their labels.
template <class Value, std::size_t size>
QComboBox* choiceBox(const Names<Value, size>& names, const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const Named<Value>& entry : names) {
        box->addItem(Labels::of(entry.value), QString::fromUtf8(entry.name));
    }
    return box;
}

/// A value with no name selects nothing, so that the box shows its placeholder.
template <class Value, std::size_t size>
void showChoice(QComboBox& box, const Names<Value, size>& names, const Value& value) {
    box.setCurrentIndex(box.findData(QString::fromUtf8(nameOf(names, value))));
}

template <class Value, std::size_t size>
std::optional<Value> chosenIn(const QComboBox& box, const Names<Value, size>& names) {
    return valueNamed(names, box.currentData().toString().toStdString());
}

void showThumbnail(QLabel& label, const Board& board, int size);

/// A form above OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent);

    QFormLayout& form() { return *form_; }
    QPushButton& okButton() { return *ok_; }
    /// Adds a row, and hands its widget back.
    template <class Widget>
    Widget* add(const QString& label, Widget* widget) {
        form_->addRow(label, widget);
        return widget;
    }
    bool ask();
    /// Keeps out of the way of `widget`, which shows what the question is about.
    bool askBeside(const QWidget& widget);

private:
    QFormLayout* form_ = new QFormLayout;
    QPushButton* ok_;
};

void showError(QWidget* parent, const QString& title, const QString& text);
/// Asks whether to go ahead; `yes` labels the button that does.
bool confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes);

} // namespace popsmith
