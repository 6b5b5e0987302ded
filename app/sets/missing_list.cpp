#include "app/sets/missing_list.h"

#include "app/sets/label_marks.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/terrain/sets/misfits.h"

#include <QBoxLayout>

namespace tilewright {
namespace {

constexpr int diagramSide = 30;

QIcon diagramIcon(const TransitionSet& set, const Pattern& pattern, StaggerAxis axis,
                  double pixelRatio) {
    QPixmap pixmap(QSize(diagramSide, diagramSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintPatternDiagram(painter, {0, 0, diagramSide, diagramSide}, set, pattern, axis);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

MissingList::MissingList() : m_summary(hintLabel()), m_list(new QListWidget) {
    m_summary->setObjectName("missingSummary");
    m_list->setObjectName("missingList");
    describe(m_list, Tr::tr("Missing combinations"),
             Tr::tr("If the sheet has such a tile, choose the combination and click that tile."));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({diagramSide, diagramSide});
    m_list->setGridSize({diagramSide + 12, diagramSide + 12});
    m_list->setFixedHeight(2 * (diagramSide + 12) + 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_list);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &MissingList::choiceChanged);
}

void MissingList::display(const Tileset& tileset, int set, StaggerAxis axis) {
    constexpr std::size_t mostShown = 500;
    const std::shared_ptr<const SetTables> tables = SetTables::of(tileset);
    if (std::exchange(m_tables, tables) == tables && std::exchange(m_set, set) == set)
        return;
    m_set = set;
    const LabelTable& table = *tables->all()[set];
    m_list->clear();
    const TileSheet* sheet = tileset.sheet(table.set().sheet);
    m_missing = table.set().sixSided
                    ? missingHexagons(table, sheet ? sheet->turns : TileTurns(), axis)
                    : missingPatterns(table);
    for (const MissingPattern& missing :
         std::span(m_missing).first(std::min(m_missing.size(), mostShown))) {
        const QString inner = nameOfLabel(tileset, table.set(), missing.inner);
        const QString text =
            missing.inner == missing.outer
                ? Tr::tr("A whole tile of %1").arg(inner)
                : Tr::tr("%1 meeting %2")
                      .arg(inner, nameOfLabel(tileset, table.set(), missing.outer));
        auto* item = new QListWidgetItem(
            diagramIcon(table.set(), missing.pattern, axis, devicePixelRatioF()), {}, m_list);
        item->setToolTip(plainToolTip(text));
        item->setData(Qt::AccessibleTextRole, text);
        item->setSizeHint({diagramSide + 8, diagramSide + 8});
    }
    m_summary->setText(m_missing.empty()
                           ? Tr::tr("No combination is missing.")
                           : Tr::tr("Combinations that no tile shows: %1. The brush works around "
                                    "them where it can.")
                                 .arg(m_missing.size()));
}

std::optional<Pattern> MissingList::chosen() const {
    const QList<QListWidgetItem*> items = m_list->selectedItems();
    return items.isEmpty() ? std::nullopt : std::optional(m_missing[m_list->row(items[0])].pattern);
}

} // namespace tilewright
