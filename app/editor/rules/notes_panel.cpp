#include "app/editor/rules/notes_panel.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace popsmith {

NotesPanel::NotesPanel(Document& document) : document_(document), properties_(document) {
    notes_.setObjectName("notes");
    notes_.setPlaceholderText(tr("Notes"));
    notes_.setAccessibleName(tr("Notes"));
    notes_.setTabChangesFocus(true);
    notes_.setFixedHeight(5 * fontMetrics().lineSpacing());
    table_.setObjectName("properties");
    table_.setAccessibleName(tr("Custom properties"));
    table_.setModel(&properties_);
    table_.setTabKeyNavigation(false);
    table_.setEditTriggers(table_.editTriggers() | QTableView::SelectedClicked);
    table_.setFixedHeight(8 * fontMetrics().lineSpacing());
    table_.verticalHeader()->hide();
    table_.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(&notes_);
    column->addWidget(&table_);
    column->addStretch();

    refresh();
    connect(&document, &Document::currentLevelChanged, this, &NotesPanel::refresh);
    connect(&notes_, &QPlainTextEdit::textChanged, this, [this] {
        if (!syncing_) {
            const QScopedValueRollback guard(syncing_, true);
            document_.edit(document_.currentIndex(), tr("Change Notes"), [this](Level& level) {
                level.about.notes = notes_.toPlainText().toStdString();
            });
        }
    });
}

void NotesPanel::refresh() {
    const QString notes = QString::fromStdString(document_.currentLevel().about.notes);
    if (!syncing_ && notes != notes_.toPlainText()) {
        const QScopedValueRollback guard(syncing_, true);
        notes_.setPlainText(notes);
    }
}

} // namespace popsmith
