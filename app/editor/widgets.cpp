#include "app/editor/widgets.h"

#include "app/editor/icons.h"
#include "app/render/thumbnail.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace popsmith {

QAction* command(QObject* owner, const char* name, const QString& text, const QKeySequence& key,
                 std::function<void()> run) {
    auto* action = new QAction(namedIcon(name), text, owner);
    action->setObjectName(name);
    action->setShortcut(key);
    // Chinese puts a mnemonic in brackets after the words, which only a menu needs.
    static const QRegularExpression menuOnly(R"(\(&.\)|&|\.\.\.)");
    action->setIconText(QString(text).remove(menuOnly));
    if (!key.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + key.toString(QKeySequence::NativeText) +
                           ')');
    }
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QLayout* buttonRow(std::initializer_list<QAction*> actions, Qt::ToolButtonStyle style) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setToolButtonStyle(style);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QCheckBox* checkBox(const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    return box;
}

QSpinBox* numberBox(const char* name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

void showThumbnail(QLabel& label, const Board& board, int size) {
    QImage picture = thumbnail(board, qRound(size * label.devicePixelRatio()));
    picture.setDevicePixelRatio(label.devicePixelRatio());
    label.setPixmap(QPixmap::fromImage(picture));
}

FormDialog::FormDialog(const QString& title, QWidget* parent) : QDialog(parent) {
    setWindowTitle(title);
    setMinimumWidth(340);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool FormDialog::ask() {
    // The buttons were made first, and would otherwise start with the focus.
    if (const QLayoutItem* first = form_->itemAt(0, QFormLayout::FieldRole);
        first != nullptr && first->widget()->focusPolicy() != Qt::NoFocus) {
        first->widget()->setFocus(Qt::TabFocusReason);
    }
    return exec() == Accepted;
}

bool FormDialog::askBeside(const QWidget& widget) {
    adjustSize();
    const QPoint corner = widget.mapToGlobal(widget.rect().topRight());
    move(std::min(corner.x(), widget.screen()->availableGeometry().right() - width()), corner.y());
    return ask();
}

void showError(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox box(QMessageBox::Critical, title, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool confirm(QWidget* parent, const QString& title, const QString& text, const QString& yes) {
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::Yes | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace popsmith
