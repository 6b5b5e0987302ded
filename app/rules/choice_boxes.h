#pragma once

#include "app/state/map_session.h"

#include <QComboBox>

namespace tilewright {

/// Chooses what a probe wants: a terrain, a group, a tile that is in use, anything or nothing.
class WantedBox : public QComboBox {
public:
    /// `other`, if given, is a first entry that stands for no probe.
    explicit WantedBox(QString other = {});

    /// Its tiles are the commonest of `watched`, and `extra`. Keeps the choice if it is still
    /// there.
    void offer(const MapSession& session, LayerId watched, const QList<Wanted>& extra = {});
    std::optional<Probe> probe() const;
    void choose(const Probe& probe);

private:
    QString m_other;
    QList<Probe> m_probes;
    QList<Terrain> m_terrains;
};

/// Chooses one of the layers that `fits`, top first.
class LayerBox : public QComboBox {
public:
    using Filter = std::function<bool(const Layer&)>;

    /// `none`, if given, is a first entry that stands for `noLayer`. Sends no signal.
    void offer(const Map& map, LayerId chosen, const Filter& fits, const QString& none = {});
    LayerId layer() const { return LayerId{currentData().toInt()}; }
};

bool holdsCells(const Layer& layer);
/// What a layer holds, commonest first, judged by a sample of its cells.
QList<Wanted> commonIn(const Map& map, LayerId layer);

} // namespace tilewright
