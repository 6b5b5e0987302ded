#include "core/project/open/world_documents.h"

#include <QScopedValueRollback>

namespace tilewright {

WorldDocuments::WorldDocuments(std::shared_ptr<ProjectStore> store, Opener open)
    : m_store(std::move(store)), m_open(std::move(open)) {}

WorldDocuments::~WorldDocuments() {
    for (const auto [id, opened] : m_opened.asKeyValueRange()) {
        m_store->closeMap(id);
        if (opened.document)
            opened.document->rejoin(alone(opened.document->map()));
    }
}

void WorldDocuments::add(MapId id, Document& document) {
    if (documentOf(id) == &document)
        return;
    remove(id);
    m_opened.insert(id, {&document, document.revision(), document.revision().edit});
    connect(&document, &Document::historyChanged, this, [this, id] { follow(id); });
    connect(&document, &QObject::destroyed, this, [this, id] { remove(id); });
    m_store->setOpenMap(id, document.map());
    rejoinAround(id);
}

void WorldDocuments::remove(MapId id) {
    if (!m_opened.contains(id))
        return;
    if (Document* document = m_opened.take(id).document) {
        document->disconnect(this);
        document->rejoin(alone(document->map()));
    }
    m_store->closeMap(id);
    // Its unsaved edits have gone with it.
    rejoinAround(id);
}

Document* WorldDocuments::documentOf(MapId id) const {
    return m_opened.value(id).document;
}

Document* WorldDocuments::open(MapId id) {
    Document* document = documentOf(id);
    return document || !m_open ? document : m_open(id);
}

void WorldDocuments::rejoin() {
    for (const MapId id : m_opened.keys())
        rejoin(id);
}

void WorldDocuments::rejoin(MapId id) {
    Document* document = documentOf(id);
    if (!document)
        return;
    Task task;
    Map map = m_store->joinedMap(id, document->map(), task);
    if (map != document->map())
        document->rejoin(std::move(map));
}

void WorldDocuments::rejoinAround(MapId changed) {
    const Project project = m_store->project();
    for (const MapId id : m_opened.keys()) {
        const Document* document = documentOf(id);
        if (!document)
            continue;
        const Map& map = document->map();
        const auto* around = map.surroundings.get();
        const int pixels =
            (around ? around->reach : 1) * std::max(map.tileSize.width(), map.tileSize.height());
        // In a row or a column, a change of size moves all later maps.
        if (id == changed || project.layout == WorldLayout::Row ||
            project.layout == WorldLayout::Column ||
            project.mapsNear(id, pixels).contains(changed) ||
            (around && std::ranges::count(around->neighbours, changed, &Neighbour::id) > 0))
            rejoin(id);
    }
}

void WorldDocuments::follow(MapId id) {
    Opened& opened = m_opened[id];
    Document* document = opened.document;
    const Revision now = document->revision();
    const Revision before = std::exchange(opened.revision, now);
    if (now.edit > opened.newestEdit) {
        opened.newestEdit = now.edit;
        // What could be redone is gone.
        for (QList<StepPart>& step : m_steps)
            step.removeIf([&](const StepPart& part) {
                return !part.document || (part.document == document && part.after > before.edit);
            });
        m_steps.removeIf([](const QList<StepPart>& step) { return step.size() < 2; });
    } else if (now.edit != before.edit) {
        moveAlong(*document, before.edit);
    }
    m_store->setOpenMap(id, document->map());
    rejoinAround(id);
    if (now != before)
        emit mapChanged(id);
}

void WorldDocuments::moveAlong(const Document& moved, std::uint64_t from) {
    if (m_isMovingAlong)
        return;
    const QScopedValueRollback moving(m_isMovingAlong, true);
    const std::uint64_t to = moved.revision().edit;
    const bool goesBack = to < from;
    QList<QList<StepPart>> steps = m_steps;
    if (goesBack)
        std::ranges::reverse(steps);
    for (const QList<StepPart>& step : std::as_const(steps)) {
        const bool wasPassed = std::ranges::any_of(step, [&](const StepPart& part) {
            return part.document == &moved && std::min(from, to) <= part.before &&
                   part.after <= std::max(from, to);
        });
        for (const StepPart& part : wasPassed ? step : QList<StepPart>()) {
            Document* other = part.document == &moved ? nullptr : part.document.data();
            // A step that only selects lies between without being an edit.
            while (other && goesBack && other->revision().edit == part.after && other->canUndo())
                other->undo();
            while (other && !goesBack && other->revision().edit == part.before && other->canRedo())
                other->redo();
        }
    }
}

void WorldDocuments::commitTogether(const QString& label, const QMap<MapId, Map>& maps) {
    if (!std::ranges::all_of(maps.keys(), [this](MapId id) { return open(id) != nullptr; }))
        return;
    QList<StepPart> step;
    for (const auto [id, map] : maps.asKeyValueRange()) {
        Document* document = documentOf(id);
        if (alone(map) == alone(document->map()))
            continue;
        const std::uint64_t before = document->revision().edit;
        document->commit(label, map);
        if (document->revision().edit == before) {
            // Its gate has refused, and has said why.
            for (const StepPart& part : std::as_const(step))
                part.document->undo();
            return;
        }
        step.append({document, before, document->revision().edit});
    }
    if (step.size() > 1)
        m_steps.append(step);
}

} // namespace tilewright
