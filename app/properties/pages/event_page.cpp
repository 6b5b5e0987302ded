#include "app/properties/pages/pages.h"
#include "app/state/file_limits.h"
#include "core/edit/objects/objects.h"

namespace tilewright {
namespace {

struct EventFields {
    QString name;
    int column = 0;
    int row = 0;
};

/// Shows the first selected event: what can be changed of it, and what it does.
class EventPage : public SubjectPage<EventFields> {
public:
    explicit EventPage(Shell& shell) : SubjectPage(shell), m_contents(hintLabel()) {
        bindMember(Tr::tr("Name"), new TextField, &EventFields::name);
        for (const auto& [label, member] : {std::pair(Tr::tr("Column"), &EventFields::column),
                                            std::pair(Tr::tr("Row"), &EventFields::row)}) {
            // The cells on the way to a number of two digits may be taken.
            bindMember(label, new NumberField(-limits::mapSide, limits::mapSide, 0), member)
                ->setKeyboardTracking(false);
        }
        m_contents->setObjectName("eventContents");
        m_contents->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_contents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        form()->addRow(m_contents);
    }

    std::optional<QString> present(const MapSession& session) override {
        const Map& map = session.map();
        for (const Layer& layer : hasFileLimits(&session) ? map.layers : QList<Layer>()) {
            const QList<MapObject> events = objectsAmong(map, layer.id, session.selectedObjects());
            const auto contents =
                events.isEmpty() ? std::nullopt : map.conventions->eventContents(events.first());
            if (!contents)
                continue;
            const CellPos cell = map.cellAt(events.first().bounds().center());
            m_layer = layer.id;
            m_shown = {events.first().name, cell.x, cell.y};
            displayFields({m_shown});
            setEnabled(!map.styleOf(layer).locked);
            m_contents->setText(contents->isEmpty() ? Tr::tr("It has one empty page.") : *contents);
            return events.size() > 1 ? Tr::tr("Events: %1").arg(events.size()) : Tr::tr("Event");
        }
        return std::nullopt;
    }

private:
    void apply(const QString& label, const Change& change, EditStep step) override {
        EventFields changed = m_shown;
        change(changed);
        const QPointF way = session().map().lattice().distanceTo(
            {changed.column - m_shown.column, changed.row - m_shown.row});
        const auto changeEvent = [&](MapObject& event) {
            event.name = changed.name != m_shown.name ? changed.name : event.name;
            event.position += way;
        };
        editMap(
            label,
            [&](Map& map) { editObjects(map, m_layer, session().selectedObjects(), changeEvent); },
            step);
        present(session());
    }

    QLabel* m_contents;
    LayerId m_layer = noLayer;
    EventFields m_shown;
};

} // namespace

PropertyPage* newEventPage(Shell& shell) {
    return new EventPage(shell);
}

} // namespace tilewright
