#include "core/base/exceptions.h"
#include "core/formats/grid/grid_reader.h"
#include "core/io/file_batch.h"
#include "core/io/file_lock.h"
#include "core/io/json.h"
#include "core/io/write_guard.h"
#include "tests/support/disk_trouble.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QtConcurrentRun>

namespace tilewright {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void pathsAreStoredAlikeByEveryRoute() {
#ifdef Q_OS_UNIX
        const ScratchFolder folder;
        folder.put("disk/two/game/maps/m.twmap", "map");
        folder.put("disk/two/game/art/t.png", "own");
        folder.put("disk/two/beside.png", "beside");
        folder.put("far/packs/p.png", "pack");
        for (const auto& [target, link] : {std::pair{"disk/two/game", "game"},
                                           {"disk/two/game/maps", "maps"},
                                           {"disk/two/game/maps/m.twmap", "m.twmap"},
                                           {"far/packs", "disk/two/game/packs"}})
            QVERIFY(QFile::link(folder.path(target), folder.path(link)));
        for (const char* route :
             {"disk/two/game/maps/m.twmap", "game/maps/m.twmap", "maps/m.twmap", "m.twmap"}) {
            const QString map = folder.path(route);
            for (const auto& [given, stored] : {std::pair{"game/art/t.png", "../art/t.png"},
                                                {"disk/two/game/art/t.png", "../art/t.png"},
                                                {"game/packs/p.png", "../packs/p.png"},
                                                {"game/art/gone.png", "../art/gone.png"},
                                                {"maps/gone.png", "gone.png"},
                                                {"disk/two/beside.png", "../../beside.png"}}) {
                QCOMPARE(pathToStore(folder.path(given), map), stored);
                QCOMPARE(realPath(pathFromStored(stored, map)), realPath(folder.path(given)));
                QCOMPARE(pathToStore(pathFromStored(stored, map), map), stored);
            }
        }
        // Counted from the link, as the first release did.
        QCOMPARE(pathFromStored("../far/packs/p.png", folder.path("maps/m.twmap")),
                 folder.path("far/packs/p.png"));
#else
        QSKIP("Needs symbolic links");
#endif
    }

    void aPathInTheWrongCaseNamesItsMatch() {
        const ScratchFolder folder;
        const QString real = folder.put("Art/Forêt.PNG", "x");
        if (QFileInfo::exists(folder.path("art")))
            QSKIP("This file system ignores letter case");
        const QString wrong = folder.path("art/forêt.png");
        QVERIFY(QString(failureText(readFile(wrong))).contains(real));
        Task task;
        QVERIFY(!findLinkedFile(wrong, task));
        QCOMPARE(task.warnings().filter(real).size(), 1);
        QVERIFY(failureText(readFile(folder.path("art/x.png"))).endsWith("no such file."));
    }

    void locatingOneLinkedFileFindsThoseThatMovedWithIt() {
        const ScratchFolder folder;
        Task task;
        task.relocate(folder.path("a.tsx"), folder.put("new/renamed.tsx", "a"));
        folder.put("new/things/b.tx", "b");
        QCOMPARE(findLinkedFile(folder.path("a.tsx"), task), folder.path("new/renamed.tsx"));
        QCOMPARE(findLinkedFile(folder.path("things/b.tx"), task), folder.path("new/things/b.tx"));
        QVERIFY(!findLinkedFile(folder.path("c.tsx"), task));
        QCOMPARE(task.takeLinkedFiles().size(), 3);
    }

    void textInAnotherEncodingIsRefusedByName() {
        const QString json = "{\n\"name\": \"Forêt\"}";
        for (const auto encoding : {QStringConverter::Latin1, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            for (const auto flag :
                 {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray text = QStringEncoder(encoding, flag)(json);
                QVERIFY2(failureText(parseJson(text, "a.json")).contains("not UTF-8"),
                         text.toHex());
            }
        }
        QVERIFY(failureText(parseJson(json.toLatin1(), "a.json")).startsWith("a.json, line 2"));
        QVERIFY(failureText(parseJson(json.toUtf8().chopped(4), "a.json")).contains("cut short"));
        QVERIFY(failureText(parseGridText("##\n#\xb7\n", "a.txt"))
                    .contains("line 2: The text is not UTF-8"));
    }

    void aMemberGivenTwiceIsRefusedWithBothLines() {
        QVERIFY(parseJson(R"({"a": {"a": 1}, "b": [{"a": 1}, {"a": 2}]})", "a.json"));
        const QString error = failureText(parseJson(
            "\xef\xbb\xbf{\"rows\": {\n\"0\": 1,\n\"1\": {},\n\"\\u0030\": 2}}", "a.json"));
        QVERIFY2(error.startsWith("a.json, line 4: “rows.0” is given twice, here and in line 2"),
                 qPrintable(error));
    }

    void aBatchHoldsMoreFilesThanMayBeOpen() {
#ifdef Q_OS_UNIX
        rlimit before{};
        getrlimit(RLIMIT_NOFILE, &before);
        const rlimit few{32, before.rlim_max};
        setrlimit(RLIMIT_NOFILE, &few);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &before); });
        const ScratchFolder folder;
        FileBatch batch;
        for (int number = 0; number < 40; ++number) {
            const auto device = batch.open(folder.path(QString("%1.csv").arg(number)));
            TW_VERIFY_OK(device);
            TW_VERIFY_OK(batch.add(folder.path(QString("%1.txt").arg(number)), "text"));
            (*device)->write(QByteArray::number(number));
        }
        QVERIFY(!QFileInfo::exists(folder.path("0.csv")));
        TW_VERIFY_OK(batch.commit());
        QCOMPARE(folder.names().size(), 80);
        QCOMPARE(folder.bytes("17.csv"), "17");
#else
        QSKIP("Needs a limit on open files");
#endif
    }

    void aGuardedFileStopsTheWholeBatch() {
        const ScratchFolder folder;
        Task task;
        WriteGuard guard(task);
        guard.protect({folder.put("art.png", "art")}, "Mine.");
        FileBatch batch;
        TW_VERIFY_OK(batch.add(folder.path("first.txt"), "new"));
        TW_VERIFY_OK(batch.add(folder.path("./art.png"), "new"));
        QVERIFY(failureText(batch.commit()).endsWith("art.png: Mine."));
        QCOMPARE(folder.names(), QStringList("art.png"));
        TW_VERIFY_OK(writeFile(folder.path("art.png"), "art"));
    }

    void noBackupReplacesAnother() {
        const ScratchFolder folder;
        Task task;
        WriteGuard guard(task);
        guard.backUp(folder.path("a"));
        for (const char* content : {"one", "one", "two", "one", "three"})
            TW_VERIFY_OK(writeFile(folder.path("a"), content));
        QCOMPARE(folder.names(), QStringList({"a", "a.2.bak", "a.bak"}));
        QCOMPARE(folder.bytes("a.bak") + folder.bytes("a.2.bak"), "onetwo");
        QCOMPARE(task.warnings().size(), 2);
    }

    void waitingForALockCanBeCancelled() {
        const ScratchFolder folder;
        Task task;
        auto held = lockFile(folder.path("a.twmap"), task);
        QVERIFY(held && *held);
        task.cancel();
        QVERIFY(!lockFile(folder.path("./a.twmap"), task));
        held->reset();
        QCOMPARE(folder.names(), QStringList());
    }

    void anyExceptionBecomesAnError() {
        const auto thrown = [](auto exception) {
            return catchExceptions(
                [&] {
                    return QtConcurrent::run([&]() -> Result<void> { throw exception; }).result();
                },
                "a.twmap");
        };
        QVERIFY(
            failureText(thrown(std::bad_alloc())).contains("a.twmap: There is not enough memory"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("too far"));
        QVERIFY(failureText(thrown(std::out_of_range("too far"))).contains("too far"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Unexpected"));
        QCOMPARE(thrown(7).error().code, ErrorCode::Internal);
    }
};

TW_REGISTER_TEST(FilesTest)

} // namespace tilewright

#include "files_test.moc"
