#include "app/editor/exchange/import_dialog.h"

#include "app/editor/shell/file_dialogs.h"
#include "app/jobs/wording.h"
#include "model/formats/files.h"

#include <QPushButton>

namespace popsmith {
namespace {

/// Its first entry leaves the choice to the file.
template <class Value, std::size_t size>
QComboBox* optionalChoiceBox(const Names<Value, size>& names, const char* name) {
    QComboBox* box = choiceBox(names, name);
    box->insertItem(0, ImportDialog::tr("As the file suggests"));
    box->setCurrentIndex(0);
    return box;
}

} // namespace

std::optional<Import> ImportDialog::read(const QString& path, bool alwaysAsks, QWidget* parent) {
    std::string text;
    try {
        text = loadText(path);
        if (!alwaysAsks) {
            return importText(text);
        }
    } catch (const InputError& error) {
        if (error.fault() != Fault::ambiguousFormat && error.fault() != Fault::ambiguousZero) {
            showFileError(parent, tr("Cannot Open"), error, path);
            return std::nullopt;
        }
    }
    ImportDialog dialog(std::move(text), parent);
    return dialog.ask() ? std::move(dialog.result_) : std::nullopt;
}

ImportDialog::ImportDialog(std::string text, QWidget* parent)
    : FormDialog(tr("Import"), parent), text_(std::move(text)),
      format_(add(tr("&Format:"), optionalChoiceBox(formatNames, "format"))),
      game_(add(tr("&Game:"), optionalChoiceBox(gameNames, "game"))),
      zero_(add(tr("&0 in a grid:"), optionalChoiceBox(zeroNames, "zero"))),
      origin_(add(tr("popstar's &row 1:"), choiceBox(popstar::originNames, "origin"))) {
    for (const auto& [name, format] : formatNames) {
        if (infoOf(format).read == nullptr) {
            format_->removeItem(format_->findData(QString::fromUtf8(name)));
        }
    }
    picture_->setFixedSize(120, 120);
    outcome_->setMinimumWidth(260);
    form().addRow(picture_, outcome_);
    for (const QComboBox* box : {format_, game_, zero_, origin_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::tryToRead);
    }
    tryToRead();
}

void ImportDialog::tryToRead() {
    try {
        const Import& read = result_.emplace(
            importText(text_, {chosenIn(*format_, formatNames),
                               chosenIn(*game_, gameNames),
                               chosenIn(*zero_, zeroNames),
                               {popstar::originNames[origin_->currentIndex()].value}}));
        const Level& first = read.pack.levels.front();
        showThumbnail(*picture_, first.board, picture_->width());
        const QString summary =
            tr("%1\nLevels: %2\nThe first: %3")
                .arg(Labels::of(read.format), QString::number(read.pack.levels.size()),
                     Labels::shapeOf(first));
        outcome_->setText((QStringList{summary} + read.remarks).join('\n'));
    } catch (const InputError& error) {
        result_.reset();
        picture_->clear();
        outcome_->setText(Wording::of(error, {}));
    }
    okButton().setEnabled(result_.has_value());
}

} // namespace popsmith
