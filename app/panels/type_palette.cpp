#include "app/panels/type_palette.h"

#include "app/fields/type_icons.h"
#include "app/panels/panel_parts.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/base/tr.h"
#include "core/model/typed_values.h"

#include <QDockWidget>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tilewright {
namespace {

class ObjectTypeDelegate : public QStyledItemDelegate {
public:
    ObjectTypeDelegate(Shell& shell, QObject* parent)
        : QStyledItemDelegate(parent), m_shell(shell) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {paletteItemWidth(*option.widget, 84),
                pictureHeight + 2 * option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const MapSession* session = m_shell.session();
        const ClassType* type =
            session ? session->map().tileset.classType(index.data().toString()) : nullptr;
        if (!type || !type->object)
            return;
        const QRect box = paintPaletteItem(*painter, option);
        paintThumbnail(*painter, {box.x() + 4, box.y() + 4, box.width() - 8, pictureHeight},
                       typePicture(*session->atlas(), *type));
        paintPaletteName(*painter, box.adjusted(3, pictureHeight + 6, -3, 0), type->name);
        if (const int limit = type->object->limit; limit > 0) {
            const qsizetype count = objectsOfClass(session->map(), type->name).size();
            painter->setPen(count > limit ? themeColors().error : themeColors().mutedText);
            painter->drawText(box.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                              QStringLiteral("%1 / %2").arg(count).arg(limit));
        }
    }

private:
    static constexpr int pictureHeight = 64;

    Shell& m_shell;
};

class TypePalette : public QWidget {
public:
    explicit TypePalette(Shell& shell)
        : m_shell(shell),
          m_filter(filterField(Tr::tr("Find a type"))),
          m_list(new QListWidget),
          m_empty(new EmptyState(Tr::tr("Object types lie here, ready to place."))) {
        preparePalette(*m_list, Tr::tr("Object types"));
        m_list->setSelectionMode(QAbstractItemView::SingleSelection);
        m_list->setItemDelegate(new ObjectTypeDelegate(shell, m_list));
        m_list->setToolTip(Tr::tr("Choose one, then click on the map. Double-click to edit it."));
        addContextMenu(shell, *m_list, {"types.editChosen"});
        QBoxLayout* header = layOutPanel(*this, {m_list, m_empty});
        header->addWidget(m_filter, 1);
        m_dock = shell.addDock({"types", Tr::tr("Types"), DockPlace::Palette, false}, this);

        connect(m_filter, &QLineEdit::textChanged, this, &TypePalette::markChosen);
        connect(m_list, &QListWidget::itemSelectionChanged, this, &TypePalette::chooseSelected);
        connect(m_list, &QListWidget::itemClicked, this, &TypePalette::chooseSelected);
        connect(m_list, &QListWidget::itemDoubleClicked, this,
                [this] { m_shell.action("types.editChosen")->trigger(); });
        connect(&shell, &Shell::started, this, [this, header] {
            header->addWidget(iconButton(m_shell.action("types.edit")));
            m_empty->addButton(m_shell.action("types.edit"));
            m_hasTypes.reset();
            listTypes(false);
        });
        const Workspace* workspace = &shell.workspace();
        connect(workspace, &Workspace::currentChanged, this, [this] { listTypes(false); });
        connect(workspace, &Workspace::historyChanged, this, [this] { listTypes(true); });
        connect(workspace, &Workspace::objectTypeChanged, this, &TypePalette::markChosen);
        connect(workspace, &Workspace::atlasChanged, m_list->viewport(),
                qOverload<>(&QWidget::update));
    }

private:
    void listTypes(bool isEdit) {
        QStringList names;
        if (const MapSession* session = m_shell.session()) {
            for (const ClassType& type : session->map().tileset.classes) {
                if (type.object)
                    names.append(type.name);
            }
        }
        if (std::exchange(m_names, names) != names) {
            const QSignalBlocker quiet(m_list);
            m_list->clear();
            m_list->addItems(names);
        }
        markChosen();
        m_list->setVisible(!names.isEmpty());
        m_empty->setVisible(names.isEmpty());
        m_list->viewport()->update();
        if (std::exchange(m_hasTypes, !names.isEmpty()) == !names.isEmpty())
            return;
        m_dock->setVisible(!names.isEmpty());
        if (isEdit && !names.isEmpty())
            m_dock->raise();
    }

    void markChosen() {
        const QSignalBlocker quiet(m_list);
        for (int row = 0; row < m_names.size(); ++row)
            m_list->setRowHidden(
                row, !m_names[row].contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
        const MapSession* session = m_shell.session();
        const qsizetype row = session ? m_names.indexOf(session->objectType()) : -1;
        showChosenRows(*m_list, row < 0 ? QList<int>() : QList{static_cast<int>(row)});
    }

    void chooseSelected() {
        if (const QList<int> rows = chosenRows(*m_list); !rows.isEmpty())
            m_shell.session()->setObjectType(m_names.at(rows.first()));
    }

    Shell& m_shell;
    QLineEdit* m_filter;
    QListWidget* m_list;
    EmptyState* m_empty;
    QDockWidget* m_dock = nullptr;
    QStringList m_names;
    std::optional<bool> m_hasTypes;
};

} // namespace

void addTypePalette(Shell& shell) {
    new TypePalette(shell);
}

} // namespace tilewright
