#include "app/editor/level_list_view.h"

#include "app/render/pieces.h"

#include <QCache>
#include <QStyledItemDelegate>

namespace popsmith {
namespace {

constexpr int thumbnailSize = 44;

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const PackModel& model, QWidget* view)
        : QStyledItemDelegate(view), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {thumbnailSize, std::max(thumbnailSize, 2 * option.fontMetrics.height()) + 8};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.prepend(QString("%1. ").arg(index.row() + 1));
        const Board& board = model_.level(index).board;
        if (const Drawn* drawn = drawn_[index.row()]; drawn == nullptr || drawn->board != board) {
            drawn_.insert(index.row(), new Drawn{board, QPixmap::fromImage(
                                                            thumbnail(board, 2 * thumbnailSize))});
        }
        const QPixmap& picture = drawn_[index.row()]->picture;
        option->icon = picture;
        option->icon.addPixmap(picture, QIcon::Selected);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {thumbnailSize, thumbnailSize};
    }

private:
    struct Drawn {
        Board board;
        QPixmap picture;
    };

    const PackModel& model_;
    mutable QCache<int, Drawn> drawn_;
};

} // namespace

LevelListView::LevelListView(Document& document, QWidget* parent)
    : QListView(parent), model_(document) {
    setAccessibleName(tr("Levels"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new ThumbnailDelegate(model_, this));
    setModel(&model_);
    const auto show = [this](int row) { setCurrentIndex(model_.index(row)); };
    show(document.currentIndex());
    connect(&document, &Document::currentIndexChanged, this, show);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, &document,
            [&document](const QModelIndex& index) { document.setCurrentIndex(index.row()); });
}

void LevelListView::finishRenaming() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

} // namespace popsmith
