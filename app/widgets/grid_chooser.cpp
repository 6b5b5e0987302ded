#include "app/widgets/grid_chooser.h"

#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace tilewright {
namespace {

struct GridChoice {
    const char* key;
    GridShape shape;
    /// Of its picture.
    QSize tileSize;
    CellSize cells;
};

constexpr std::array<GridChoice, 6> gridChoices{{
    {"square", {GridKind::Square}, {10, 10}, {3, 3}},
    {"isometric", {GridKind::Isometric}, {12, 8}, {3, 3}},
    {"staggered", {GridKind::Staggered}, {14, 10}, {2, 5}},
    {"pointy", {GridKind::Hexagonal, StaggerAxis::Y}, {12, 12}, {2, 3}},
    {"flat", {GridKind::Hexagonal, StaggerAxis::X}, {12, 12}, {3, 2}},
    {"oblique", {GridKind::Oblique}, {8, 9}, {3, 3}},
}};

class GridButton : public QToolButton {
public:
    explicit GridButton(const GridChoice& choice) : m_choice(choice) {
        setObjectName(QLatin1String("grid.") + choice.key);
        setToolTip(GridChooser::nameOf(choice.shape));
        setAccessibleName(toolTip());
        setCheckable(true);
        setAutoRaise(true);
        setFixedSize(48, 44);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        const auto& [key, shape, tileSize, cells] = m_choice;
        const Lattice lattice(tileSize, GridShape::usual(shape.kind, tileSize, shape.axis), cells);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(rect().center() - lattice.pixelsOf(CellRect::at({}, cells)).center() +
                          QPointF(0.5, 0.5));
        painter.setPen(isChecked() && isEnabled() ? themeColors().accent
                                                  : palette().color(QPalette::PlaceholderText));
        for (int index = 0; index < cells.area(); ++index)
            painter.drawPolygon(
                lattice.outlineOf(CellPos{index % cells.width, index / cells.width}));
    }

private:
    GridChoice m_choice;
};

} // namespace

GridChooser::GridChooser(QWidget* parent) : QWidget(parent), m_buttons(new QButtonGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int index = 0; index < std::ssize(gridChoices); ++index) {
        auto* button = new GridButton(gridChoices[index]);
        m_buttons->addButton(button, index);
        row->addWidget(button);
    }
    row->addStretch();
    choose({});
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int, bool isChosen) {
        if (isChosen)
            emit changed();
    });
}

GridShape GridChooser::shape(QSize tileSize) const {
    const GridShape& chosen = gridChoices.at(m_buttons->checkedId()).shape;
    return GridShape::usual(chosen.kind, tileSize, chosen.axis);
}

void GridChooser::choose(const GridShape& shape) {
    for (int index = 0; index < std::ssize(gridChoices); ++index) {
        const GridShape& offered = gridChoices[index].shape;
        if (offered.kind == shape.kind && (!shape.isHexagonal() || offered.axis == shape.axis)) {
            m_buttons->button(index)->setChecked(true);
            setFocusProxy(m_buttons->button(index));
        }
    }
}

void GridChooser::leaveOut(GridKind kind) {
    for (int index = 0; index < std::ssize(gridChoices); ++index) {
        if (gridChoices[index].shape.kind == kind)
            m_buttons->button(index)->hide();
    }
}

QString GridChooser::nameOf(const GridShape& shape) {
    switch (shape.kind) {
    case GridKind::Isometric:
        return Tr::tr("Isometric");
    case GridKind::Staggered:
        return Tr::tr("Staggered");
    case GridKind::Hexagonal:
        return shape.axis == StaggerAxis::Y ? Tr::tr("Hexagons in rows")
                                            : Tr::tr("Hexagons in columns");
    case GridKind::Oblique:
        return Tr::tr("Oblique");
    case GridKind::Square:
        break;
    }
    return Tr::tr("Square");
}

} // namespace tilewright
