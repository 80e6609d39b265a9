#include "app/editor/pack/pack_panel.h"

#include "app/editor/pack/new_level_dialog.h"

#include <QLineEdit>

namespace popsmith {

PackPanel::PackPanel(Document& document, Verdicts& verdicts)
    : document_(document), list_(document, verdicts) {
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setPlaceholderText(tr("Filter by name, game or notes"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, &list_, &LevelListView::setFilter);

    QAction* add =
        command(this, "add-level", tr("&Add Level..."), Qt::CTRL | Qt::Key_L, [this, filter] {
            filter->clear();
            addLevel();
        });
    QAction* duplicate =
        command(this, "duplicate-level", tr("D&uplicate Levels"), Qt::CTRL | Qt::Key_D, [this] {
            const Rows rows = list_.chosenRows();
            document_.insertLevels(tr("Duplicate Levels"), rows.back() + 1,
                                   document_.levelsAt(rows));
        });
    QAction* remove = command(this, "delete-level", tr("&Delete Levels"), {},
                              [this] { document_.removeLevels(list_.chosenRows()); });
    QAction* up = command(this, "level-up", tr("Move U&p"), Qt::ALT | Qt::Key_Up, [this] {
        document_.moveLevels(list_.chosenRows(), list_.chosenRows().front() - 1);
    });
    QAction* down = command(this, "level-down", tr("Move Dow&n"), Qt::ALT | Qt::Key_Down, [this] {
        document_.moveLevels(list_.chosenRows(), list_.chosenRows().back() + 2);
    });
    const auto stepBy = [this](int step) {
        return [this, step] { document_.setCurrentIndex(document_.currentIndex() + step); };
    };
    addActions(
        {add, duplicate,
         command(this, "rename", tr("&Rename Level"), Qt::Key_F2, [this] { list_.rename(); }),
         remove, up, down});
    list_.addActions(actions());
    list_.setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions(
        {command(this, "previous-level", tr("Pre&vious Level"), Qt::CTRL | Qt::Key_PageUp,
                 stepBy(-1)),
         command(this, "next-level", tr("Ne&xt Level"), Qt::CTRL | Qt::Key_PageDown, stepBy(1)),
         command(this, "find", tr("&Find Level"), QKeySequence::Find,
                 [filter] {
                     filter->setFocus();
                     filter->selectAll();
                 }),
         command(this, "rename-pack", tr("Rename Pac&k..."), {}, [this] { renamePack(); })});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(filter);
    column->addWidget(&list_);
    column->addLayout(buttonRow({add, duplicate, up, down, remove}, Qt::ToolButtonIconOnly));

    const auto follow = [=, this] {
        add->setEnabled(document_.levelCount() < Pack::maxLevels);
        remove->setEnabled(document_.levelCount() > 1);
    };
    connect(&document, &Document::rearranged, this, follow);
    follow();
}

void PackPanel::addLevel() {
    NewLevelDialog dialog(tr("Add Level"), document_.levelCount() + 1, &document_.currentLevel(),
                          this);
    if (dialog.ask()) {
        document_.insertLevels(tr("Add Level"), document_.currentIndex() + 1, {dialog.level()});
    }
}

void PackPanel::renamePack() {
    Annotations about = document_.pack().about;
    FormDialog dialog(tr("Rename Pack"), this);
    const QLineEdit* name =
        dialog.add(tr("&Name:"), new QLineEdit(QString::fromStdString(about.name)));
    if (dialog.ask()) {
        about.name = name->text().toStdString();
        document_.setAbout(tr("Rename Pack"), std::move(about));
    }
}

} // namespace popsmith
