#include "core/project/journal.h"

#include "core/base/tr.h"
#include "core/formats/native/map_text.h"
#include "core/io/compression.h"
#include "core/io/file_batch.h"
#include "core/io/files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDataStream>

namespace tilewright {

QDataStream& operator<<(QDataStream& stream, const FileStamp& stamp);
QDataStream& operator>>(QDataStream& stream, FileStamp& stamp);

QDataStream& operator<<(QDataStream& stream, const FileStamp& stamp) {
    return stream << stamp.size << stamp.modifiedMilliseconds;
}

QDataStream& operator>>(QDataStream& stream, FileStamp& stamp) {
    return stream >> stamp.size >> stamp.modifiedMilliseconds;
}

namespace {

/// Chunks are stored as they lie in memory, so this changes whenever `Cell`'s bits do.
constexpr QByteArrayView journalSignature = "Tilewright recovery 1\n";
constexpr qsizetype journalBlockBytes = 4 << 20;

enum class JournalEntry : quint8 { UniformChunk, VariedChunk, EndOfState };

QByteArray journalChecksum(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// Writes the entries of one state.
class StateEncoder {
public:
    StateEncoder(QIODevice& file, Task& task) : m_file(&file), m_task(task) {
        m_block.open(QIODevice::WriteOnly);
    }

    /// An empty `outline` stands for the one before.
    Result<void> encode(const StoredMap& state, const Map& before, const QByteArray& outline) {
        QList<LayerId> grids;
        for (const Layer& layer : state.map.layers) {
            if (const auto* grid = layer.as<GridLayer>()) {
                grids.append(layer.id);
                const CellGrid* old = before.grid(layer.id);
                grid->cells.forEachUnsharedChunk(old ? *old : CellGrid(),
                                                 [&](ChunkPos pos, const auto* chunk, const auto*) {
                                                     addChunk(layer.id, pos, chunk);
                                                 });
            }
        }
        TW_TRY(m_task.advance(1));
        m_entries << JournalEntry::EndOfState << grids << outline << state.file.path
                  << state.file.formatId << state.file.stamps << state.file.title;
        endBlock();
        return {};
    }

    bool wroteAll() const { return m_file.status() == QDataStream::Ok; }

private:
    void addChunk(LayerId layer, ChunkPos pos, const CellGrid::Chunk* chunk) {
        if (m_task.isCancelled())
            return;
        const bool uniform = !chunk || chunk->uniform;
        m_entries << (uniform ? JournalEntry::UniformChunk : JournalEntry::VariedChunk) << layer
                  << static_cast<quint8>(pos.x) << static_cast<quint8>(pos.y);
        m_entries.writeRawData(reinterpret_cast<const char*>(CellGrid::cellsOf(chunk).data()),
                               uniform ? sizeof(Cell) : sizeof(CellGrid::Cells));
        if (m_block.size() >= journalBlockBytes)
            endBlock();
    }

    void endBlock() {
        const QByteArray packed = compress(m_block.data(), Compression::Zstd);
        m_file << packed << journalChecksum(packed);
        m_block.buffer().resize(0);
        m_block.seek(0);
    }

    QDataStream m_file;
    Task& m_task;
    QBuffer m_block;
    QDataStream m_entries{&m_block};
};

/// Replays entries, and keeps the last state that they completed.
class StateDecoder {
public:
    /// False if the block makes no sense.
    bool decode(const QByteArray& block) {
        QDataStream entries(block);
        while (!entries.atEnd()) {
            JournalEntry entry{};
            entries >> entry;
            if (!(entry == JournalEntry::EndOfState ? endState(entries)
                                                    : takeChunk(entries, entry)))
                return false;
        }
        return true;
    }

    Result<StoredMap> lastState(const QString& path, Task& task) const {
        TW_ASSIGN(Map map, native::readMapText(m_outline, native::Extent::Outline, path, task));
        for (auto grid = m_whole.begin(); grid != m_whole.end(); ++grid) {
            if (CellGrid* cells = map.editGrid(grid.key()))
                *cells = grid.value();
        }
        return StoredMap{std::move(map), m_file};
    }

private:
    bool takeChunk(QDataStream& entries, JournalEntry entry) {
        LayerId layer{};
        quint8 x = 0;
        quint8 y = 0;
        entries >> layer >> x >> y;
        const bool uniform = entry == JournalEntry::UniformChunk;
        const int size = uniform ? sizeof(Cell) : sizeof(CellGrid::Cells);
        if (entries.readRawData(reinterpret_cast<char*>(m_cells.data()), size) != size)
            return false;
        if (uniform)
            m_pending[layer].fillChunk({x, y}, m_cells.front());
        else
            m_pending[layer].setChunk({x, y}, m_cells);
        return true;
    }

    bool endState(QDataStream& entries) {
        QList<LayerId> grids;
        QByteArray outline;
        MapFile file;
        entries >> grids >> outline >> file.path >> file.formatId >> file.stamps >> file.title;
        if (entries.status() != QDataStream::Ok)
            return false;
        m_pending.removeIf([&](auto grid) { return !grids.contains(grid.key()); });
        m_whole = m_pending;
        m_outline = outline.isEmpty() ? m_outline : outline;
        m_file = file;
        return true;
    }

    CellGrid::Cells m_cells;
    QMap<LayerId, CellGrid> m_pending;
    QMap<LayerId, CellGrid> m_whole;
    QByteArray m_outline;
    MapFile m_file;
};

} // namespace

Result<void> JournalWriter::write(const StoredMap& state, Task& task) {
    constexpr qint64 slack = 1 << 20;
    QBuffer outline;
    outline.open(QIODevice::WriteOnly);
    TW_TRY(native::writeMapText(state.map, native::Extent::Outline, outline, m_path, task));
    const bool appendable =
        m_written && m_size <= 2 * m_rewrittenSize + slack && QFileInfo(m_path).size() == m_size;
    const Result<void> outcome =
        appendable ? append(state, outline.data(), task) : rewrite(state, outline.data(), task);
    m_written = outcome ? std::optional(state.map) : std::nullopt;
    m_outline = outline.data();
    m_size = QFileInfo(m_path).size();
    m_rewrittenSize = appendable ? m_rewrittenSize : m_size;
    return outcome;
}

Result<void> JournalWriter::rewrite(const StoredMap& state, const QByteArray& outline, Task& task) {
    FileBatch batch;
    TW_ASSIGN(QIODevice* const file, batch.open(m_path));
    file->write(journalSignature.toByteArray());
    TW_TRY(StateEncoder(*file, task).encode(state, {}, outline));
    return batch.commit();
}

Result<void> JournalWriter::append(const StoredMap& state, const QByteArray& outline, Task& task) {
    QFile file(m_path);
    if (file.open(QIODevice::Append)) {
        StateEncoder encoder(file, task);
        TW_TRY(encoder.encode(state, m_written.value_or(Map()),
                              outline == m_outline ? QByteArray() : outline));
        if (encoder.wroteAll() && file.flush())
            return {};
    }
    return fail(ErrorCode::Io,
                Tr::tr("It cannot be written: %1. Choose another place or make room.")
                    .arg(file.errorString()),
                m_path);
}

Result<StoredMap> readJournal(const QString& path, Task& task) {
    TW_ASSIGN(const auto file, openFile(path));
    if (file->read(journalSignature.size()) != journalSignature)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("This is no recovery file of this version of Tilewright."), path);
    QDataStream blocks(file.get());
    StateDecoder decoder;
    while (!blocks.atEnd()) {
        TW_TRY(task.advance(static_cast<double>(file->pos()) / static_cast<double>(file->size())));
        QByteArray packed;
        QByteArray checksum;
        blocks >> packed >> checksum;
        if (checksum != journalChecksum(packed))
            break;
        TW_ASSIGN(const QByteArray block,
                  decompress(packed, Compression::Zstd, limits::fileBytes, path));
        if (!decoder.decode(block))
            break;
    }
    return decoder.lastState(path, task);
}

} // namespace tilewright
