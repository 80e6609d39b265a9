#include "app/editor/exchange/export_dialog.h"

#include "app/editor/shell/file_dialogs.h"
#include "app/jobs/level_list.h"
#include "app/jobs/wording.h"

#include <QDir>
#include <QFontDatabase>
#include <QPushButton>

namespace popsmith {
namespace {

constexpr int previewHeight = 220;

void showStart(QPlainTextEdit& preview, const std::string& text) {
    constexpr std::size_t longest = 20'000;
    preview.setPlainText(QString::fromStdString(text.substr(0, longest)) +
                         (text.size() > longest ? "\n..." : ""));
}

} // namespace

ExportDialog::ExportDialog(const Document& document, Rows chosen, Format format, QString source,
                           QWidget* parent)
    : FormDialog(tr("Export"), parent), pack_(std::make_shared<Pack>(document.pack())),
      chosen_(std::move(chosen)), source_(std::move(source)),
      format_(add(tr("&Format:"), choiceBox(formatNames, "format"))),
      scope_(add(tr("&Levels:"), new QComboBox)), separator_(add(tr("&Cells:"), new QComboBox)),
      steps_(add({}, checkBox("steps", tr("Show the solution &step by step")))),
      layout_(add(tr("&Write:"), choiceBox(layoutNames, "layout"))),
      moves_(add(tr("&Moves:"), choiceBox(moveSourceNames, "moves"))),
      origin_(add(tr("&Row 1:"), choiceBox(popstar::originNames, "origin"))),
      minGroup_(add(tr("Minimum &group:"), numberBox("min-group", 2, 3, 2))),
      traps_(add({}, checkBox("traps", tr("Add cases that catch wrong &programs")))) {
    setMinimumWidth(640);
    okButton().setText(tr("&Export..."));
    showChoice(*format_, formatNames, format);
    scope_->setObjectName("scope");
    scope_->addItems(
        {tr("All (%1)").arg(pack_->levels.size()), tr("Selected (%1)").arg(chosen_.size())});
    const bool isOneGrid = std::ranges::all_of(pack_->levels, [&](const Level& level) {
        return gridOf(level.rules.game) == gridOf(document.currentLevel().rules.game);
    });
    scope_->setCurrentIndex(chosen_.size() > 1 || (judgeOf(format) && !isOneGrid) ? 1 : 0);
    separator_->addItem(tr("Run together"), "");
    separator_->addItem(tr("With commas, for a spreadsheet"), ",");
    auto* previews = new QHBoxLayout;
    for (const auto& [preview, name, title] :
         {std::tuple(input_, "input", tr("Input")), std::tuple(answer_, "answer", tr("Answer"))}) {
        preview->setObjectName(name);
        preview->setAccessibleName(title);
        preview->setToolTip(title);
        preview->setReadOnly(true);
        preview->setLineWrapMode(QPlainTextEdit::NoWrap);
        preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        preview->setFixedHeight(previewHeight);
        previews->addWidget(preview);
    }
    picture_->setFixedHeight(previewHeight);
    previews->addWidget(picture_, 0, Qt::AlignHCenter);
    remarks_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    form().addRow(previews);
    form().addRow(remarks_);

    for (const QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
    }
    connect(steps_, &QCheckBox::toggled, this, &ExportDialog::prepare);
    connect(traps_, &QCheckBox::toggled, this, &ExportDialog::prepare);
    connect(minGroup_, &QSpinBox::valueChanged, this, &ExportDialog::prepare);
    connect(&task_, &Task::failed, remarks_, &QLabel::setText);
    connect(&task_, &Task::progressed, this, [this](const Progress& progress) {
        remarks_->setText(tr("Preparing: %1%").arg(qRound(100 * progress.fraction)));
    });
    prepare();
}

ExportOptions ExportDialog::options() const {
    return {formatNames[format_->currentIndex()].value,
            separator_->currentData().toString().toStdString(),
            steps_->isChecked(),
            layoutNames[layout_->currentIndex()].value,
            moveSourceNames[moves_->currentIndex()].value,
            traps_->isChecked(),
            {popstar::originNames[origin_->currentIndex()].value, minGroup_->value()}};
}

void ExportDialog::prepare() {
    const Format format = options().format;
    const bool isJudge = judgeOf(format).has_value();
    const bool isPicture = infoOf(format).read == nullptr;
    for (const auto& [row, applies] : std::initializer_list<std::pair<QWidget*, bool>>{
             {separator_, format == Format::grid},
             {steps_, isPicture},
             {layout_, isJudge},
             {moves_, isJudge && format != Format::poj1027},
             {origin_, format == Format::popstar},
             {minGroup_, format == Format::popstar},
             {traps_, isJudge}}) {
        form().setRowVisible(row, applies);
    }
    input_->setVisible(!isPicture);
    answer_->setVisible(isJudge);
    picture_->setVisible(isPicture);
    input_->clear();
    answer_->clear();
    picture_->clear();
    remarks_->clear();
    okButton().setEnabled(false);
    const Rows rows = scope_->currentIndex() == 1
                          ? chosen_
                          : levelsNamedBy({}, static_cast<int>(pack_->levels.size()));
    task_.start(
        [pack = pack_, rows, given = options()](const SolveObserver& observer) {
            return exportLevels(*pack, rows, given, observer);
        },
        std::bind_front(&ExportDialog::showResult, this));
}

void ExportDialog::showResult(Export result) {
    result_ = std::move(result);
    const std::string& first = result_.files.front();
    if (QPixmap picture; picture_->isHidden()) {
        showStart(*input_, answer_->isHidden() ? first : result_.sampleInput);
        showStart(*answer_, result_.sampleAnswer);
    } else if (picture.loadFromData(QByteArray::fromStdString(first))) {
        picture_->setPixmap(
            picture.scaled(600, previewHeight, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }
    QStringList remarks = result_.remarks;
    if (result_.files.size() > 1) {
        remarks.prepend(tr("Each level gets a numbered file of its own."));
    }
    if (!answer_->isHidden()) {
        remarks.prepend(tr("Above: the first level's input and answer."));
    }
    remarks_->setText(remarks.join('\n'));
    okButton().setEnabled(true);
}

QString ExportDialog::suggestedPath() const {
    const ExportOptions given = options();
    const auto& suffixes = infoOf(given.format).suffixes;
    QString suffix = suffixes.empty() ? "txt" : QString::fromUtf8(suffixes.front());
    if (judgeOf(given.format) && given.layout != Layout::input) {
        suffix = "zip";
    } else if (given.format == Format::grid && !given.separator.empty()) {
        suffix = "csv";
    }
    const QFileInfo source(source_.isEmpty() ? "levels" : source_);
    return source.dir().filePath(source.completeBaseName() + '.' + suffix);
}

void ExportDialog::accept() {
    const QString path =
        chooseFileToWrite(this, tr("Export"), tr("All files (*)"), suggestedPath());
    if (path.isEmpty()) {
        return;
    }
    try {
        const QStringList paths = result_.pathsFor(path);
        if (std::ranges::any_of(paths, [&](const QString& each) {
                return QFile::exists(each) && QFileInfo(each) == QFileInfo(source_);
            })) {
            throw InputError(Fault::wouldReplaceSource);
        }
        // The file dialog has asked only about the name that was typed.
        if (paths.size() > 1 &&
            std::ranges::any_of(paths, [](const QString& each) { return QFile::exists(each); }) &&
            !confirm(this, tr("Export"), tr("Some of the numbered files exist already."),
                     tr("&Replace"))) {
            return;
        }
        result_.save(path);
        QDialog::accept();
    } catch (const InputError& error) {
        showFileError(this, tr("Cannot Save"), error, path);
    }
}

} // namespace popsmith
