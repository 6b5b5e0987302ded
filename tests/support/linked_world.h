#pragma once

#include "core/project/maps/project_export.h"
#include "core/world/common_tileset.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/world_samples.h"

namespace tilewright {

/// `meetingMap` cut into the maps "0" to "3", two by two. The last has its terrains under other
/// numbers, and a door in the first leads to a door there.
struct LinkedWorld {
    ScratchFolder folder;
    ScratchFolder out;
    const Map whole = meetingMap(1);
    const CellSize half{whole.size.width / 2, whole.size.height / 2};
    Project project;
    QStringList warnings;
    int mapsRead = 0;

    LinkedWorld() {
        QList<std::pair<Map, CellPos>> maps;
        for (int index = 0; index < 4; ++index) {
            const CellPos corner{index % 2 * half.width, index / 2 * half.height};
            maps.append({pieceOf(whole, CellRect::at(corner, half)), corner});
        }
        Map other = Map::blank({1, 1});
        other.tileset.terrains = {whole.tileset.terrains.first()};
        other.tileset.terrains[0].name = "Other";
        other.tileset.terrains[0].joins = {};
        CommonTileset numbers;
        require(numbers.adopt(other).map([](const Map&) {}));
        maps[3].first = numbers.adopt(maps[3].first).value();
        project = saveWorld(folder, maps);
        addDoor(3, {});
        addDoor(0, {{"leads_to", {ObjectRef{ObjectId{7}, project.maps[3].id}}}});
    }

    void change(int index, const std::function<void(Map&)>& edit) const {
        Task task;
        require(changeMapFile(project.maps[index].path, task, [&](Map& map) {
            edit(map);
            return Result<void>();
        }));
    }

    void addDoor(int index, const Properties& values) const {
        change(index, [&](Map& map) {
            const MapObject door{.id = ObjectId{7}, .className = "Door", .properties = values};
            map.layers.append(
                {.id = map.unusedLayerId(), .name = "Doors", .content = ObjectLayer{{door}}});
        });
    }

    /// What the map at this index shows, in the world.
    QRect pixelsOf(int index) const { return project.maps[index].rect(); }

    [[nodiscard]] Result<void> exportTo(const QString& name, const QString& format = {}) {
        Task task;
        ProjectStore store(project);
        Result<void> outcome =
            exportProject(store, {QDir::cleanPath(out.path(name)), format}, task);
        warnings = task.warnings();
        mapsRead = store.readCount();
        return outcome;
    }
};

} // namespace tilewright
