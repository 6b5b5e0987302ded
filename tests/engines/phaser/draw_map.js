// node draw_map.js PACKAGE CHROMIUM MAP OUT.png [POINTS]
// Draws an exported map with the Phaser in node_modules/PACKAGE, and prints what Phaser found in it
// as JSON. Any warning or error of Phaser's fails the run. POINTS, as JSON, are looked for in the
// bodies that Matter makes of the tiles and of merged outlines.
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const [phaserPackage, executablePath, mapPath, outPath, points = '[]'] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));

// Runs in the page. It loads the map as resources/docs/phaser.md says.
async function drawInPage({ mapName, points }) {
  const data = await (await fetch(mapName)).json();
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: data.width * data.tilewidth,
      height: data.height * data.tileheight,
      transparent: true,
      pixelArt: true,
      preserveDrawingBuffer: true,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'matter' },
      scene: {
        preload() {
          this.load.tilemapTiledJSON('level', mapName);
          this.load.once('filecomplete-tilemapJSON-level', (key, type, level) => {
            for (const set of level.tilesets)
              this.load.spritesheet(set.name, set.image, {
                frameWidth: set.tilewidth, frameHeight: set.tileheight,
                margin: set.margin, spacing: set.spacing,
              });
          });
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  const map = scene.make.tilemap({ key: 'level' });
  const sets = map.tilesets.map((set) => map.addTilesetImage(set.name));
  const solidCells = {};
  for (const { name } of map.layers) {
    const layer = map.createLayer(name, sets).setCollisionFromCollisionGroup();
    layer.setTimerPaused?.(true);
    solidCells[name] = layer.filterTiles((tile) => tile.collides).length;
    if (points.length) scene.matter.world.convertTilemapLayer(layer);
  }
  const { query, vertices } = scene.matter;
  const hitsIn = (bodies) => points.map(([x, y]) => query.point(bodies, { x, y }).length > 0);
  const inTiles = hitsIn(scene.matter.world.getAllBodies());
  const inOutlines = hitsIn((map.getObjectLayer('Ground collision')?.objects ?? []).map(({ x, y, polygon }) => {
    const centre = vertices.centre(polygon);
    const body = scene.matter.add.fromVertices(x + centre.x, y + centre.y, polygon);
    scene.matter.body.setStatic(body, true);
    return body;
  }));
  const objects = map.objects.flatMap((layer) => layer.objects);
  for (const layer of map.objects)
    for (const { id, gid } of layer.objects)
      if (gid) map.createFromObjects(layer.name, { id });
  await new Promise((resolve) => scene.game.events.once('postrender', resolve));
  return {
    png: scene.game.canvas.toDataURL().split(',')[1],
    found: {
      solidCells, inTiles, inOutlines,
      objects: objects.map((object) => object.name),
      values: Object.fromEntries((objects.find(({ type }) => type)?.properties ?? []).map(({ name, value }) => [name, value])),
    },
  };
}

const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0,
  // WebGL without a GPU needs SwiftShader, which is meant for trusted pages such as this one.
  args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
         '--disable-component-update', '--disable-sync', '--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage();
  const complain = (text) => {
    console.error(text);
    process.exitCode = 1;
  };
  page.on('console', (message) => {
    const isDriverHint = message.text().includes('GPU stall due to ReadPixels');
    if (['warning', 'error'].includes(message.type()) && !isDriverHint) complain(message.text());
  });
  const crashed = new Promise((resolve, reject) => page.on('pageerror', reject));
  // Every request is answered from the map's folder, so nothing reaches a network.
  await page.route('**/*', (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname).slice(1);
    return route.fulfill(name ? { path: join(dirname(mapPath), name) }
                              : { contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
  });
  await page.goto('http://localhost/');
  await page.addScriptTag({ path: join(here, 'node_modules', phaserPackage, 'dist/phaser.min.js') });
  const drawn = page.evaluate(drawInPage, { mapName: basename(mapPath), points: JSON.parse(points) });
  const { png, found } = await Promise.race([drawn, crashed]);
  writeFileSync(outPath, Buffer.from(png, 'base64'));
  console.log(JSON.stringify(found));
} finally {
  await browser.close();
}
