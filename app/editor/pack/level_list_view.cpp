#include "app/editor/pack/level_list_view.h"

#include "app/editor/icons.h"
#include "app/jobs/labels.h"
#include "app/render/thumbnail.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace popsmith {
namespace {

constexpr int thumbnailSize = 48;
constexpr int badgeSize = 16;

class LevelDelegate final : public QStyledItemDelegate {
public:
    LevelDelegate(const Document& document, Verdicts& verdicts, const QSortFilterProxyModel& filter,
                  QWidget* view)
        : QStyledItemDelegate(view), document_(document), verdicts_(verdicts), filter_(filter) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {thumbnailSize, std::max(thumbnailSize, 3 * option.fontMetrics.height()) + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QPoint corner = option.rect.bottomRight() - QPoint(badgeSize + 4, badgeSize + 3);
        verdictIcon(verdictOf(index)).paint(painter, {corner, QSize(badgeSize, badgeSize)});
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const int row = filter_.mapToSource(index).row();
        const Level& level = document_.pack().levels[row];
        option->text =
            QStringList{option->text, Labels::shapeOf(level), Labels::of(verdictOf(index))}.join(
                QChar::LineSeparator);
        const Revision revision = document_.revision(row);
        if (!pictures_.contains(revision)) {
            pictures_.insert(revision, new QPixmap(QPixmap::fromImage(
                                           thumbnail(level.board, 2 * thumbnailSize))));
        }
        option->icon = *pictures_[revision];
        option->icon.addPixmap(*pictures_[revision], QIcon::Selected);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {thumbnailSize, thumbnailSize};
    }

private:
    Verdict verdictOf(const QModelIndex& index) const {
        const Standing* standing = verdicts_.of(filter_.mapToSource(index).row());
        return standing != nullptr ? standing->check.verdict : Verdict::unknown;
    }

    const Document& document_;
    Verdicts& verdicts_;
    const QSortFilterProxyModel& filter_;
    mutable QCache<Revision, QPixmap> pictures_{200};
};

} // namespace

LevelListView::LevelListView(Document& document, Verdicts& verdicts)
    : document_(document), model_(document) {
    setObjectName("levels");
    setAccessibleName(tr("Levels"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    filter_.setSourceModel(&model_);
    filter_.setFilterRole(PackModel::searchRole);
    filter_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    filter_.setDynamicSortFilter(false); // A level must not vanish while it is being edited.
    setItemDelegate(new LevelDelegate(document, verdicts, filter_, this));
    setModel(&filter_);
    choose({document.currentIndex()});
    connect(&document, &Document::levelsChosen, this, &LevelListView::choose);
    connect(&document, &Document::currentIndexChanged, this, [this](int row) {
        if (filter_.mapToSource(currentIndex()).row() != row) {
            choose({row});
        }
    });
    connect(&verdicts, &Verdicts::changed, viewport(), qOverload<>(&QWidget::update));
}

Rows LevelListView::chosenRows() const {
    Rows rows;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.push_back(filter_.mapToSource(index).row());
    }
    std::ranges::sort(rows);
    return rows.empty() ? Rows{document_.currentIndex()} : rows;
}

void LevelListView::setFilter(const QString& text) {
    const QScopedValueRollback guard(following_, true);
    filter_.setFilterFixedString(text.trimmed());
    choose({document_.currentIndex()});
}

void LevelListView::rename() {
    finishRenaming();
    if (currentIndex().isValid()) {
        edit(currentIndex());
    }
}

void LevelListView::finishRenaming() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void LevelListView::dropEvent(QDropEvent* event) {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): a list would move its rows one at a time.
    QAbstractItemView::dropEvent(event);
}

void LevelListView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        document_.removeLevels(chosenRows());
    } else {
        QListView::keyPressEvent(event);
    }
}

void LevelListView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!following_) {
        document_.setCurrentIndex(filter_.mapToSource(current).row());
    }
}

void LevelListView::choose(const Rows& rows) {
    const QScopedValueRollback guard(following_, true);
    // Levels that were added or moved together stand together.
    const QItemSelection chosen(model_.index(rows.front()), model_.index(rows.back()));
    setCurrentIndex(filter_.mapFromSource(model_.index(rows.front())));
    selectionModel()->select(filter_.mapSelectionFromSource(chosen),
                             QItemSelectionModel::ClearAndSelect);
}

} // namespace popsmith
