<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>DesignCharts</name>
    <message>
        <source>Win rate by move limit</source>
        <translation>胜率与步数限制</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>得分分布</translation>
    </message>
    <message>
        <source>solver: %1</source>
        <translation>求解器：%1</translation>
    </message>
    <message>
        <source>Bot difficulty by level</source>
        <translation>各关的机器人难度</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Collapse</source>
        <translation>消除</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>From the launcher</source>
        <translation>从发射器发射</translation>
    </message>
    <message>
        <source>Any open cell</source>
        <translation>任何可达的格子</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>最佳通关</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Any clear</source>
        <translation>清空即可</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>通关即可</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Count of cells</source>
        <translation>按格数计分</translation>
    </message>
    <message>
        <source>Per burst</source>
        <translation>每次消除</translation>
    </message>
    <message>
        <source>Per cell</source>
        <translation>每格</translation>
    </message>
    <message>
        <source>Per cell²</source>
        <translation>每格²</translation>
    </message>
    <message>
        <source>Per drop</source>
        <translation>每个掉落</translation>
    </message>
    <message>
        <source>Drop bonus</source>
        <translation>掉落奖励</translation>
    </message>
    <message>
        <source>Its doublings</source>
        <translation>翻倍次数上限</translation>
    </message>
    <message>
        <source>End bonus</source>
        <translation>终局奖励</translation>
    </message>
    <message>
        <source>Less per cell left</source>
        <translation>每剩一格扣分</translation>
    </message>
    <message>
        <source>Less per cell left²</source>
        <translation>剩余格数²扣分</translation>
    </message>
    <message>
        <source>Clear bonus</source>
        <translation>清空奖励</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
    <message>
        <source>Popsmith pack</source>
        <translation>Popsmith 关卡包</translation>
    </message>
    <message>
        <source>Text or spreadsheet grid</source>
        <translation>文本或表格网格</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled 地图 (TMX)</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Tiled 地图 (JSON)</translation>
    </message>
    <message>
        <source>Judge hdu1547</source>
        <translation>评测题 hdu1547</translation>
    </message>
    <message>
        <source>Judge popstar</source>
        <translation>评测题 popstar</translation>
    </message>
    <message>
        <source>Judge poj1027</source>
        <translation>评测题 poj1027</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>A colour</source>
        <translation>一种颜色</translation>
    </message>
    <message>
        <source>One input file</source>
        <translation>单个输入文件</translation>
    </message>
    <message>
        <source>A flat zip of inputs and answers</source>
        <translation>输入与答案的平铺 zip</translation>
    </message>
    <message>
        <source>An ICPC problem package</source>
        <translation>ICPC 题目包</translation>
    </message>
    <message>
        <source>The solver&apos;s line</source>
        <translation>求解器的走法</translation>
    </message>
    <message>
        <source>Every distinct burst (hex)</source>
        <translation>每种不同的爆破（六角）</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>在顶部</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>在底部</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>前瞻</translation>
    </message>
    <message>
        <source>Recorded, or else the solution</source>
        <translation>录制的走法，否则用解法</translation>
    </message>
    <message>
        <source>The stored solution, or else the solver&apos;s</source>
        <translation>保存的解法，否则用求解器的</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>The format does not keep these (with the number of levels): %1.</source>
        <translation>此格式不保留以下内容（括号内为关卡数）：%1。</translation>
    </message>
    <message>
        <source>The format does not keep the pack&apos;s own %1.</source>
        <translation>此格式不保留关卡包自身的 %1。</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language (语言)</source>
        <translation>语言 (&amp;Language)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 wins %2%</source>
        <translation>%1胜率 %2%</translation>
    </message>
    <message>
        <source>Suggested move limit: %1</source>
        <translation>建议步数限制：%1</translation>
    </message>
    <message>
        <source>This needs the right deal.</source>
        <translation>这需要发到合适的颜色。</translation>
    </message>
    <message>
        <source>Bot difficulty %1</source>
        <translation>机器人难度 %1</translation>
    </message>
    <message>
        <source>The pack&apos;s difficulty curve</source>
        <translation>关卡包的难度曲线</translation>
    </message>
    <message>
        <source>Bot difficulty comes from how well three bots play each level. It is not calibrated on people.</source>
        <translation>机器人难度取决于三个机器人在各关的表现，未经真人校准。</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Stamp</source>
        <translation>盖章</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be saved: %1</source>
        <translation>无法保存：%1</translation>
    </message>
    <message>
        <source>a file may have at most %1 MiB</source>
        <translation>文件不能超过 %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>JSON may be nested at most %1 deep</source>
        <translation>JSON 最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>this is not a Popsmith pack: it has no &quot;popsmith&quot; key</source>
        <translation>这不是 Popsmith 关卡包：缺少“popsmith”键</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Popsmith reads up to version %2</source>
        <translation>文件格式版本为 %1，而此 Popsmith 最高支持版本 %2</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>expected an object in { }, but found %1</source>
        <translation>应为 { } 中的对象，实际为 %1</translation>
    </message>
    <message>
        <source>expected a list in [ ], but found %1</source>
        <translation>应为 [ ] 中的列表，实际为 %1</translation>
    </message>
    <message>
        <source>expected text in quotes, but found %1</source>
        <translation>应为带引号的文本，实际为 %1</translation>
    </message>
    <message>
        <source>expected true or false, but found %1</source>
        <translation>应为 true 或 false，实际为 %1</translation>
    </message>
    <message>
        <source>expected a whole number from %2 to %3, but found %1</source>
        <translation>应为 %2 到 %3 的整数，实际为 %1</translation>
    </message>
    <message>
        <source>expected one of %2, but found %1</source>
        <translation>应为 %2 之一，实际为 %1</translation>
    </message>
    <message>
        <source>expected one or more letters a-z, but found %1</source>
        <translation>应为一个或多个字母 a-z，实际为 %1</translation>
    </message>
    <message>
        <source>expected one letter a-z, but found %1</source>
        <translation>应为一个字母 a-z，实际为 %1</translation>
    </message>
    <message>
        <source>expected three scores</source>
        <translation>应为三个分数</translation>
    </message>
    <message>
        <source>the pack has no levels</source>
        <translation>关卡包中没有关卡</translation>
    </message>
    <message>
        <source>a pack may have at most %1 levels</source>
        <translation>一个关卡包最多有 %1 关</translation>
    </message>
    <message>
        <source>the board has no rows</source>
        <translation>棋盘没有任何行</translation>
    </message>
    <message>
        <source>a board may have at most %1 rows and %1 columns</source>
        <translation>棋盘最多有 %1 行、%1 列</translation>
    </message>
    <message>
        <source>row 1 is too short: its least length is %1</source>
        <translation>第 1 行太短：长度至少为 %1</translation>
    </message>
    <message>
        <source>row %1 has length %2, but should have length %3</source>
        <translation>第 %1 行长度为 %2，应为 %3</translation>
    </message>
    <message>
        <source>row %1, column %2 is &quot;%3&quot;, but a cell is one of: %4</source>
        <translation>第 %1 行第 %2 列是“%3”，而格子只能是：%4</translation>
    </message>
    <message>
        <source>the input ends before the case does</source>
        <translation>这组数据尚未结束，输入就已结束</translation>
    </message>
    <message>
        <source>found &quot;%1&quot; after the last game that the count allows</source>
        <translation>在声明的最后一局之后还有“%1”</translation>
    </message>
    <message>
        <source>there is no level %1; the last is level %2</source>
        <translation>没有第 %1 关；最后一关是第 %2 关</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of moves such as &quot;3,4 5,1&quot;, or &quot;3,4,a&quot; for a shot</source>
        <translation>“%1”不是走法列表；应形如“3,4 5,1”，射击则形如“3,4,a”</translation>
    </message>
    <message>
        <source>move %1 of the opening is not legal</source>
        <translation>开局的第 %1 步不合法</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no row of cells, and no board follows it</source>
        <translation>“%1”不是一行格子，其后也没有棋盘</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of levels such as 3,7-9</source>
        <translation>“%1”不是关卡列表；应形如 3,7-9</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1及另外 %2 处</translation>
    </message>
    <message>
        <source>Bubbles do not hang from the ceiling: %1.</source>
        <translation>有泡泡没有挂在顶部：%1。</translation>
    </message>
    <message>
        <source>Cells would fall or shift left into a gap: %1.</source>
        <translation>有格子会下落或左移到空隙中：%1。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘是空的。</translation>
    </message>
    <message>
        <source>No first shot can land. Leave empty rows below the bubbles.</source>
        <translation>第一发无处可落。请在泡泡下方留出空行。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known. Is it mistyped?</source>
        <translation>无法识别键“%1”。是否拼写有误？</translation>
    </message>
    <message>
        <source>Colour %1 has too few cells to be cleared: %2.</source>
        <translation>颜色 %1 的格子太少，无法消除：%2。</translation>
    </message>
    <message>
        <source>A group of colour %1 on the ceiling can never burst: %2.</source>
        <translation>顶部有一组颜色 %1 的泡泡永远无法消除：%2。</translation>
    </message>
    <message>
        <source>Colour %1 is on the ceiling, but no shot of the queue has it: %2.</source>
        <translation>顶部有颜色 %1，但队列中没有这种颜色：%2。</translation>
    </message>
    <message>
        <source>The target score is too high: no line that meets the rest of the goal scores more than %1.</source>
        <translation>目标分数过高：满足其余目标的走法，得分都不超过 %1。</translation>
    </message>
    <message>
        <source>It is proved that no line wins.</source>
        <translation>已证明没有任何走法能通关。</translation>
    </message>
    <message>
        <source>The stored solution is stale: it no longer plays to a win.</source>
        <translation>保存的解法已失效：它不再能通关。</translation>
    </message>
    <message>
        <source>With no queue, winning in time depends on the colours that are dealt.</source>
        <translation>没有队列时，能否及时通关取决于发到的颜色。</translation>
    </message>
    <message>
        <source>This is the same puzzle as level %1, but for its colours or a mirror.</source>
        <translation>除颜色或镜像外，本关与第 %1 关相同。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>angle %1</source>
        <translation>角度 %1</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>removes %1</source>
        <translation>消除 %1 个</translation>
    </message>
    <message>
        <source>bursts %1</source>
        <translation>爆破 %1 个</translation>
    </message>
    <message>
        <source>%1, drops %2</source>
        <translation>%1，掉落 %2 个</translation>
    </message>
    <message>
        <source>%1, scores %2</source>
        <translation>%1，得 %2 分</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>Score %1 in %2, %3</source>
        <translation>%2得 %1 分，%3</translation>
    </message>
    <message>
        <source>board cleared</source>
        <translation>棋盘已清空</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1 个</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, level won.</source>
        <translation>%1，通关。</translation>
    </message>
    <message>
        <source>%1, level not won.</source>
        <translation>%1，未通关。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已解出。</translation>
    </message>
    <message>
        <source>Optimal: this score is proved the best.</source>
        <translation>最优：已证明这是最高分。</translation>
    </message>
    <message>
        <source>Optimal: no shorter line exists.</source>
        <translation>最优：不存在更短的走法。</translation>
    </message>
    <message>
        <source>Found: the best line so far, not proved optimal.</source>
        <translation>已找到：目前最好的走法，尚未证明最优。</translation>
    </message>
    <message>
        <source>Impossible: it is proved that no line meets the goal.</source>
        <translation>无解：已证明没有走法能达成目标。</translation>
    </message>
    <message>
        <source>Unknown: no line that meets the goal was found in time.</source>
        <translation>未知：限时内没有找到达成目标的走法。</translation>
    </message>
    <message>
        <source>Invalid: the level cannot be played.</source>
        <translation>无效：此关卡无法游玩。</translation>
    </message>
    <message>
        <source>No line can be shorter than %1.</source>
        <translation>任何走法都不少于 %1。</translation>
    </message>
    <message>
        <source>No line can score more than %1.</source>
        <translation>任何走法的得分都不超过 %1。</translation>
    </message>
    <message>
        <source>This needs the right deal: with no queue, the solver chose the colours.</source>
        <translation>这需要发到合适的颜色：没有队列，颜色由求解器选定。</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>尚无走法</translation>
    </message>
    <message>
        <source>best so far: %1 in %2</source>
        <translation>目前最佳：%2得 %1 分</translation>
    </message>
    <message>
        <source>With no queue and no move limit a best score means nothing, so this is solved for the fewest shots.</source>
        <translation>既无队列又无步数限制时，最高分没有意义，因此改求最少发数。</translation>
    </message>
    <message>
        <source>Levels that got two empty rows, so that a shot can land: %1.</source>
        <translation>有 %1 关补了两个空行，以便射击有处可落。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; holds no tiles, and was not read.</source>
        <translation>图层“%1”不含图块，未读取。</translation>
    </message>
    <message>
        <source>Lines that were cut at the problem&apos;s limit of %1 clicks: %2.</source>
        <translation>有 %2 关的走法在题目上限 %1 次点击处截断。</translation>
    </message>
    <message>
        <source>Levels whose colours were renamed to the judge&apos;s: %1.</source>
        <translation>有 %1 关的颜色改成了评测题的颜色。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>this is not Unicode text; save it with the encoding UTF-8</source>
        <translation>这不是 Unicode 文本；请用 UTF-8 编码另存</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shard such as 2/8</source>
        <translation>“%1”不是分片；应形如 2/8</translation>
    </message>
    <message>
        <source>this holds no levels that can be read</source>
        <translation>其中没有可读取的关卡</translation>
    </message>
    <message>
        <source>this could be any of the formats %1; choose one (--from)</source>
        <translation>这可能是以下任一格式：%1；请选择一种 (--from)</translation>
    </message>
    <message>
        <source>with 0 as an empty cell the board is not valid, so 0 may be a colour; choose (--zero empty or --zero colour)</source>
        <translation>把 0 当作空格子时棋盘无效，所以 0 可能是一种颜色；请选择（--zero empty 或 --zero colour）</translation>
    </message>
    <message>
        <source>the game %1 is played on the other grid</source>
        <translation>玩法 %1 使用另一种网格</translation>
    </message>
    <message>
        <source>the last level has %1 rows, but should have %2</source>
        <translation>最后一关有 %1 行，应为 %2 行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a game ID such as 2x1c3s2:1,1</source>
        <translation>“%1”不是游戏 ID；应形如 2x1c3s2:1,1</translation>
    </message>
    <message>
        <source>the data does not hold exactly the %1 cells of its size</source>
        <translation>数据与其尺寸所需的 %1 个格子不符</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>the map is &quot;%1&quot;, but only orthogonal and hexagonal maps can be read</source>
        <translation>地图方向为“%1”，但只能读取 orthogonal 和 hexagonal 地图</translation>
    </message>
    <message>
        <source>the map&apos;s stagger axis is &quot;%1&quot; and its index &quot;%2&quot;, but they must be y and odd</source>
        <translation>地图的交错轴为“%1”、交错索引为“%2”，但必须是 y 和 odd</translation>
    </message>
    <message>
        <source>the map has no tile layer</source>
        <translation>地图没有图块层</translation>
    </message>
    <message>
        <source>the map has several tile layers, &quot;%1&quot; and &quot;%2&quot;; merge them into one</source>
        <translation>地图有多个图块层：“%1”和“%2”；请合并为一个</translation>
    </message>
    <message>
        <source>row %1, column %2 is painted, but is only padding: short hex rows have one cell less</source>
        <translation>第 %1 行第 %2 列已绘制，但它只是补位：六角网格的短行少一格</translation>
    </message>
    <message>
        <source>it has %1 colours, and the limit is %2</source>
        <translation>它有 %1 种颜色，上限为 %2</translation>
    </message>
    <message>
        <source>the format cannot hold the game %1</source>
        <translation>此格式不支持玩法 %1</translation>
    </message>
    <message>
        <source>the board is %1 × %2, but the format needs %3</source>
        <translation>棋盘为 %1 × %2，但此格式要求 %3</translation>
    </message>
    <message>
        <source>it has colour %1, but the format&apos;s colours end at %2</source>
        <translation>它含有颜色 %1，但此格式的颜色只到 %2</translation>
    </message>
    <message>
        <source>row %1 has bubbles, but the format&apos;s rows end at %2</source>
        <translation>第 %1 行有泡泡，但此格式只到第 %2 行</translation>
    </message>
    <message>
        <source>the format cannot hold an empty board</source>
        <translation>此格式不支持空棋盘</translation>
    </message>
    <message>
        <source>it has empty cells, but the format needs a full board</source>
        <translation>它有空格子，但此格式要求棋盘填满</translation>
    </message>
    <message>
        <source>the format cannot hold floating bubbles, such as at row %1, column %2</source>
        <translation>此格式不支持悬空的泡泡，例如第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>the move at row %1, column %2 is off the board</source>
        <translation>第 %1 行第 %2 列的走法在棋盘之外</translation>
    </message>
    <message>
        <source>only hdu1547 takes a case for every burst</source>
        <translation>只有 hdu1547 能为每种爆破生成一组数据</translation>
    </message>
    <message>
        <source>its %1 moves are too many for one picture</source>
        <translation>共 %1 步，一张图片放不下</translation>
    </message>
    <message>
        <source>this is the file that the levels came from; choose another name</source>
        <translation>这是关卡的来源文件；请另选名称</translation>
    </message>
    <message>
        <source>wins %1% (%2 to %3) of %4 games</source>
        <translation>胜率 %1%（%2 至 %3），共 %4 局</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>First moves: %1 safe, %2 suspect, %3 proved fatal.</source>
        <translation>第一步：%1 种安全，%2 种可疑，%3 种已证明必败。</translation>
    </message>
    <message>
        <source>a limit of %1</source>
        <translation>限 %1</translation>
    </message>
    <message>
        <source>stars at %1, %2 and %3</source>
        <translation>星级分数 %1、%2、%3</translation>
    </message>
    <message>
        <source>No win was found to suggest a limit or stars from.</source>
        <translation>没有找到通关走法，无法建议步数限制或星级。</translation>
    </message>
    <message>
        <source>Suggested: %1.</source>
        <translation>建议：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>change %1 cells</source>
        <translation>改动 %1 个格子</translation>
    </message>
    <message>
        <source>repaint %1 from %2 to %3</source>
        <translation>把%1由 %2 改为 %3</translation>
    </message>
    <message>
        <source>add empty rows</source>
        <translation>添加空行</translation>
    </message>
    <message>
        <source>make the queue %1</source>
        <translation>把队列改为 %1</translation>
    </message>
    <message>
        <source>allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>lower the target to %1</source>
        <translation>把目标降到 %1</translation>
    </message>
    <message>
        <source>drop the ceiling every %1 shots</source>
        <translation>每 %1 发下压一次</translation>
    </message>
    <message>
        <source>no change: a win was found</source>
        <translation>无需改动：已找到通关走法</translation>
    </message>
    <message>
        <source>bots play boards of up to 32 × 32, or on hex of about 1,000 cells</source>
        <translation>机器人只能玩不超过 32 × 32 的棋盘，六角棋盘约 1,000 格以内</translation>
    </message>
    <message>
        <source>no such level that can be cleared was found; try fewer colours or a larger board</source>
        <translation>没有找到可以清空的此类关卡；请减少颜色或加大棋盘</translation>
    </message>
    <message>
        <source>only %1 different levels of this kind were found</source>
        <translation>只找到 %1 个不同的此类关卡</translation>
    </message>
    <message>
        <source>levels of this game, size and colours reached difficulties from %1 to %2 only</source>
        <translation>这种玩法、尺寸和颜色数的关卡，难度只达到 %1 至 %2</translation>
    </message>
    <message>
        <source>this result is not for the level as the pack has it</source>
        <translation>此结果与关卡包中的这一关不符</translation>
    </message>
    <message>
        <source>Tiles that are not among one tileset&apos;s first 26 got these colours: %1.</source>
        <translation>不属于同一图块集前 26 个的图块，分到了这些颜色：%1。</translation>
    </message>
    <message>
        <source>settle the board</source>
        <translation>让棋盘落定</translation>
    </message>
    <message>
        <source>drop what floats</source>
        <translation>清除悬空泡泡</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A file of levels (default: the starter pack).</source>
        <translation>关卡文件（默认：入门关卡包）。</translation>
    </message>
</context>
<context>
    <name>popsmith::BoardActions</name>
    <message>
        <source>&amp;Settle</source>
        <translation>落定(&amp;S)</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>落定</translation>
    </message>
    <message>
        <source>&amp;Drop Floating</source>
        <translation>清除悬空泡泡(&amp;D)</translation>
    </message>
    <message>
        <source>Drop Floating</source>
        <translation>清除悬空泡泡</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Resi&amp;ze...</source>
        <translation>调整大小(&amp;Z)...</translation>
    </message>
    <message>
        <source>Replace or Swap &amp;Colours...</source>
        <translation>替换或交换颜色(&amp;C)...</translation>
    </message>
    <message>
        <source>&amp;Random Fill...</source>
        <translation>随机填充(&amp;R)...</translation>
    </message>
    <message>
        <source>Change Game</source>
        <translation>更改玩法</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Replace or Swap Colours</source>
        <translation>替换或交换颜色</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>将(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>替换为(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Swap the two</source>
        <translation>交换这两种颜色(&amp;S)</translation>
    </message>
    <message>
        <source>Change Colours</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>颜色数(&amp;C)：</translation>
    </message>
    <message>
        <source>Only &amp;empty cells</source>
        <translation>仅填空格(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove Them</source>
        <translation>移除它们(&amp;R)</translation>
    </message>
</context>
<context>
    <name>popsmith::BoardModel</name>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>popsmith::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>popsmith::ClipboardActions</name>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>擦除选区(&amp;E)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Deselect, or Back to Editing</source>
        <translation>取消选择或返回编辑(&amp;D)</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>popsmith::DesignActions</name>
    <message>
        <source>Ge&amp;nerate Levels...</source>
        <translation>生成关卡(&amp;N)...</translation>
    </message>
    <message>
        <source>&amp;Fill In the Rest...</source>
        <translation>补全其余部分(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;Repair...</source>
        <translation>修复(&amp;R)...</translation>
    </message>
    <message>
        <source>&amp;Write a Report...</source>
        <translation>生成报告(&amp;W)...</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>颜色数(&amp;C)：</translation>
    </message>
    <message>
        <source>Bot &amp;difficulty:</source>
        <translation>机器人难度(&amp;D)：</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>随机种子(&amp;S)：</translation>
    </message>
    <message>
        <source>Left and right ali&amp;ke</source>
        <translation>左右对称(&amp;K)</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>数量(&amp;H)：</translation>
    </message>
    <message>
        <source>Fill In the Rest</source>
        <translation>补全其余部分</translation>
    </message>
    <message>
        <source>Fills the empty cells, or those of the selection, so that the board can be cleared. That becomes the goal, with a new solution and queue.</source>
        <translation>填充空格子（或选区内的空格子），使棋盘可以清空。目标将改为清空棋盘，并附上新的解法和队列。</translation>
    </message>
    <message>
        <source>Looking for repairs</source>
        <translation>正在寻找修复方案</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>No repair was found in time.</source>
        <translation>限时内没有找到修复方案。</translation>
    </message>
    <message>
        <source>Each of these makes the level winnable, and stores the solution that shows it.</source>
        <translation>每个方案都能让关卡可通关，并保存用以验证的解法。</translation>
    </message>
    <message>
        <source>Write a Report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
</context>
<context>
    <name>popsmith::DifficultyPanel</name>
    <message>
        <source>&amp;Apply Suggested Limit and Stars</source>
        <translation>应用建议的步数限制和星级(&amp;A)</translation>
    </message>
    <message>
        <source>Apply Suggestions</source>
        <translation>应用建议</translation>
    </message>
    <message>
        <source>Mark first moves on the board</source>
        <translation>在棋盘上标出第一步</translation>
    </message>
    <message>
        <source>&amp;Grade All Levels</source>
        <translation>评定所有关卡(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>按难度排序(&amp;S)</translation>
    </message>
    <message>
        <source>From how well three bots play the level. It is not calibrated on people.</source>
        <translation>取决于三个机器人在本关的表现，未经真人校准。</translation>
    </message>
    <message>
        <source>A tick is safe, a cross is proved fatal, and ! means that no win was found.</source>
        <translation>对勾表示安全，叉号表示已证明必败，感叹号表示没有找到通关走法。</translation>
    </message>
    <message>
        <source>No bot difficulty</source>
        <translation>没有机器人难度</translation>
    </message>
    <message>
        <source>Analysing...</source>
        <translation>分析中...</translation>
    </message>
    <message>
        <source>Bot difficulty %1</source>
        <translation>机器人难度 %1</translation>
    </message>
    <message>
        <source>Grading the levels</source>
        <translation>正在评定关卡</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排序</translation>
    </message>
</context>
<context>
    <name>popsmith::Document</name>
    <message>
        <source>Delete Levels</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>移动关卡</translation>
    </message>
</context>
<context>
    <name>popsmith::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>关卡(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Cells:</source>
        <translation>格子(&amp;C)：</translation>
    </message>
    <message>
        <source>Show the solution &amp;step by step</source>
        <translation>逐步展示解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Write:</source>
        <translation>输出(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Moves:</source>
        <translation>走法(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Row 1:</source>
        <translation>第 1 行(&amp;R)：</translation>
    </message>
    <message>
        <source>Minimum &amp;group:</source>
        <translation>最小消除数(&amp;G)：</translation>
    </message>
    <message>
        <source>Add cases that catch wrong &amp;programs</source>
        <translation>加入能卡掉错误程序的数据(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>导出(&amp;E)...</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>全部（%1）</translation>
    </message>
    <message>
        <source>Selected (%1)</source>
        <translation>选中的（%1）</translation>
    </message>
    <message>
        <source>Run together</source>
        <translation>连写</translation>
    </message>
    <message>
        <source>With commas, for a spreadsheet</source>
        <translation>用逗号分隔，供电子表格使用</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Preparing: %1%</source>
        <translation>准备中：%1%</translation>
    </message>
    <message>
        <source>Each level gets a numbered file of its own.</source>
        <translation>每关各写入一个带编号的文件。</translation>
    </message>
    <message>
        <source>Above: the first level&apos;s input and answer.</source>
        <translation>上方是第一关的输入和答案。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Some of the numbered files exist already.</source>
        <translation>部分带编号的文件已存在。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>覆盖(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
</context>
<context>
    <name>popsmith::FileActions</name>
    <message>
        <source>The recovery file cannot be written, so a crash would lose unsaved changes.</source>
        <translation>无法写入恢复文件，程序崩溃时将丢失未保存的更改。</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Popsmith ended without saving your changes to %1, last made at %2. Recover them?</source>
        <translation>Popsmith 退出时没有保存您对 %1 的更改（最后修改于 %2）。要恢复吗？</translation>
    </message>
    <message>
        <source>a new pack</source>
        <translation>新关卡包</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>稍后再问(&amp;L)</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed this file. Saving replaces its changes.</source>
        <translation>另一个程序更改了此文件。保存将覆盖它的更改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>覆盖(&amp;R)</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Popsmith packs (*.popsmith)</source>
        <translation>Popsmith 关卡包 (*.popsmith)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>The pack has changes that are not saved. Save them?</source>
        <translation>关卡包有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>The file is gone from the disk. Save to keep the pack.</source>
        <translation>磁盘上的文件已不存在。请保存以保留关卡包。</translation>
    </message>
    <message>
        <source>Another program has changed this file.</source>
        <translation>另一个程序更改了此文件。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reloading discards your unsaved changes.</source>
        <translation>重新载入将丢弃未保存的更改。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>Imported as: %1. Saving makes a new .popsmith file.</source>
        <translation>已导入：%1。保存时将新建 .popsmith 文件。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>导入关卡</translation>
    </message>
</context>
<context>
    <name>popsmith::ImportDialog</name>
    <message>
        <source>As the file suggests</source>
        <translation>根据文件判断</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>玩法(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;0 in a grid:</source>
        <translation>网格中的 0(&amp;0)：</translation>
    </message>
    <message>
        <source>popstar&apos;s &amp;row 1:</source>
        <translation>popstar 的第 1 行(&amp;R)：</translation>
    </message>
    <message>
        <source>%1
Levels: %2
The first: %3</source>
        <translation>%1
关卡数：%2
第一关：%3</translation>
    </message>
</context>
<context>
    <name>popsmith::JudgePanel</name>
    <message>
        <source>Record Moves for a &amp;Judge</source>
        <translation>录制评测走法(&amp;J)</translation>
    </message>
    <message>
        <source>Remove Last</source>
        <translation>删除最后一步</translation>
    </message>
    <message>
        <source>Remove Recorded Move</source>
        <translation>删除录制的一步</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Remove Recorded Moves</source>
        <translation>删除录制的走法</translation>
    </message>
    <message>
        <source>Recorded moves</source>
        <translation>录制的走法</translation>
    </message>
    <message>
        <source>An export to a judge uses these moves in place of the solution. Clicks that do nothing count too. On hex, an empty cell takes a shot of the palette&apos;s colour.</source>
        <translation>导出评测数据时，用这些走法代替解法。无效的点击也会记录。在六角网格上点击空格子，会发射调色板当前颜色的泡泡。</translation>
    </message>
    <message>
        <source>Record Move</source>
        <translation>录制一步</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>在棋盘之外</translation>
    </message>
</context>
<context>
    <name>popsmith::Lenses</name>
    <message>
        <source>&amp;Floating Pieces</source>
        <translation>悬空的棋子(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Groups and Sizes</source>
        <translation>连通块及其大小(&amp;G)</translation>
    </message>
    <message>
        <source>What a &amp;Click Does</source>
        <translation>点击的效果(&amp;C)</translation>
    </message>
    <message>
        <source>Where Shots &amp;Reach</source>
        <translation>射击可达的位置(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keystones</source>
        <translation>关键泡泡(&amp;K)</translation>
    </message>
</context>
<context>
    <name>popsmith::LevelListView</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>popsmith::MainWindow</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Esc goes back to editing.</source>
        <translation>按 Esc 返回编辑。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Popsmith</source>
        <translation>关于 Popsmith(&amp;A)</translation>
    </message>
    <message>
        <source>About Popsmith</source>
        <translation>关于 Popsmith</translation>
    </message>
    <message>
        <source>Popsmith %1

A level editor and solver for bubble and collapse puzzles.</source>
        <translation>Popsmith %1

泡泡龙与消除类谜题的关卡编辑器和求解器。</translation>
    </message>
    <message>
        <source>&amp;New Pack...</source>
        <translation>新建关卡包(&amp;N)...</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>打开(&amp;O)...</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Starter &amp;Pack</source>
        <translation>打开入门关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>另存为(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>适应窗口(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Last Move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>&amp;Import Levels...</source>
        <translation>导入关卡(&amp;I)...</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>导出(&amp;E)...</translation>
    </message>
    <message>
        <source>Export to a Ju&amp;dge...</source>
        <translation>导出评测数据(&amp;D)...</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
</context>
<context>
    <name>popsmith::MoveListModel</name>
    <message>
        <source>End
     the board after the last move</source>
        <translation>结束
     最后一步之后的棋盘</translation>
    </message>
</context>
<context>
    <name>popsmith::NewLevelDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>预设(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>玩法(&amp;G)：</translation>
    </message>
    <message>
        <source>Co&amp;lumns:</source>
        <translation>列数(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>Like the current level</source>
        <translation>同当前关卡</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Click a group of stars, and the rest fall.</source>
        <translation>点击一组星星，其余的随之下落。</translation>
    </message>
    <message>
        <source>Click a group of bubbles, and loose ones drop.</source>
        <translation>点击一组泡泡，悬空的随之掉落。</translation>
    </message>
    <message>
        <source>Fire bubbles from below. Leave the low rows empty.</source>
        <translation>从下方发射泡泡。请将底部几行留空。</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
</context>
<context>
    <name>popsmith::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Change Notes</source>
        <translation>更改备注</translation>
    </message>
</context>
<context>
    <name>popsmith::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>popsmith::PackModel</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Copy Levels</source>
        <translation>复制关卡</translation>
    </message>
</context>
<context>
    <name>popsmith::PackPanel</name>
    <message>
        <source>Filter by name, game or notes</source>
        <translation>按名称、玩法或备注筛选</translation>
    </message>
    <message>
        <source>&amp;Add Level...</source>
        <translation>添加关卡(&amp;A)...</translation>
    </message>
    <message>
        <source>D&amp;uplicate Levels</source>
        <translation>创建关卡副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate Levels</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>&amp;Delete Levels</source>
        <translation>删除关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>下移(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level</source>
        <translation>上一关(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>下一关(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Find Level</source>
        <translation>查找关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Rename Pac&amp;k...</source>
        <translation>重命名关卡包(&amp;K)...</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Rename Pack</source>
        <translation>重命名关卡包</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
</context>
<context>
    <name>popsmith::PalettePanel</name>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Previous Colour</source>
        <translation>上一种颜色</translation>
    </message>
    <message>
        <source>Next Colour</source>
        <translation>下一种颜色</translation>
    </message>
</context>
<context>
    <name>popsmith::PlayPanel</name>
    <message>
        <source>&amp;Play the Level</source>
        <translation>试玩本关(&amp;P)</translation>
    </message>
    <message>
        <source>Take &amp;Back</source>
        <translation>悔一步(&amp;B)</translation>
    </message>
    <message>
        <source>Rest&amp;art</source>
        <translation>重新开始(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Can This Still Be &amp;Won?</source>
        <translation>还能通关吗？(&amp;W)</translation>
    </message>
    <message>
        <source>Solve from H&amp;ere</source>
        <translation>从这里求解(&amp;E)</translation>
    </message>
    <message>
        <source>Keep This &amp;Game as Solution</source>
        <translation>将本局存为解法(&amp;G)</translation>
    </message>
    <message>
        <source>This game is now the level&apos;s solution.</source>
        <translation>本局已存为此关卡的解法。</translation>
    </message>
    <message>
        <source>Cannot Play</source>
        <translation>无法试玩</translation>
    </message>
    <message>
        <source>Try the level on the board. Playing never changes it.</source>
        <translation>在棋盘上试玩本关。试玩不会改变关卡。</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Lost: the ceiling pushed a bubble out of the field.</source>
        <translation>失败：顶部下压，把泡泡推出了场地。</translation>
    </message>
    <message>
        <source>Moves made: %1</source>
        <translation>已走步数：%1</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>剩余步数：%1</translation>
    </message>
    <message>
        <source>Shots until the ceiling drops: %1</source>
        <translation>距顶部下压还有：%1 发</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Thinking...</source>
        <translation>思考中...</translation>
    </message>
    <message>
        <source>No. It is proved that no line wins from here.</source>
        <translation>不能。已证明从这里无法通关。</translation>
    </message>
    <message>
        <source>Not known: no win was found in time.</source>
        <translation>未知：限时内没有找到通关走法。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>试试%1。</translation>
    </message>
    <message>
        <source>Yes, in %1.</source>
        <translation>能，还需 %1。</translation>
    </message>
    <message>
        <source>%1 It needs the right deal.</source>
        <translation>%1这需要发到合适的颜色。</translation>
    </message>
</context>
<context>
    <name>popsmith::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>&amp;Check All Levels</source>
        <translation>检查所有关卡(&amp;C)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Checking the levels</source>
        <translation>正在检查关卡</translation>
    </message>
    <message>
        <source>No win was found in time.</source>
        <translation>限时内没有找到通关走法。</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Problems: %1. Levels checked: %2 of %3.</source>
        <translation>问题：%1 个。已检查 %2 关，共 %3 关。</translation>
    </message>
    <message>
        <source>Drop Floating</source>
        <translation>清除悬空泡泡</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>落定</translation>
    </message>
    <message>
        <source>Fill In the Rest...</source>
        <translation>补全其余部分...</translation>
    </message>
    <message>
        <source>Add Empty Rows</source>
        <translation>添加空行</translation>
    </message>
    <message>
        <source>Remove Unknown Keys</source>
        <translation>删除未知的键</translation>
    </message>
    <message>
        <source>Forget Solution</source>
        <translation>删除解法</translation>
    </message>
    <message>
        <source>Store a Line That Wins</source>
        <translation>保存一个能通关的解法</translation>
    </message>
    <message>
        <source>Set a Queue That Wins</source>
        <translation>设置能通关的队列</translation>
    </message>
    <message>
        <source>Delete This Level</source>
        <translation>删除此关</translation>
    </message>
    <message>
        <source>Repair...</source>
        <translation>修复...</translation>
    </message>
</context>
<context>
    <name>popsmith::PropertiesModel</name>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>(add)</source>
        <translation>（添加）</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>更改属性</translation>
    </message>
</context>
<context>
    <name>popsmith::QueueModel</name>
    <message>
        <source>Change Queue</source>
        <translation>更改队列</translation>
    </message>
</context>
<context>
    <name>popsmith::QueueStrip</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Click to paint a shot, or + to add one. Drag to reorder, and right-click to remove.
Or type the colours&apos; letters. With no shots, colours are dealt at random.</source>
        <translation>单击为一发上色，单击 + 添加一发。拖动可排序，右键可删除。
也可直接键入颜色的字母。队列为空时，颜色随机发放。</translation>
    </message>
</context>
<context>
    <name>popsmith::ReplayPanel</name>
    <message>
        <source>Play or Pause the &amp;Replay</source>
        <translation>播放或暂停回放(&amp;R)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Move</source>
        <translation>上一步(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Move</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>popsmith::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>锚点：</translation>
    </message>
    <message>
        <source>Pieces would fall off the board: %1. Crosses mark them.</source>
        <translation>将有 %1 个棋子落到棋盘之外，已用叉号标出。</translation>
    </message>
    <message>
        <source>Every piece stays on the board.</source>
        <translation>所有棋子都留在棋盘上。</translation>
    </message>
</context>
<context>
    <name>popsmith::RulesPanel</name>
    <message>
        <source>Stars at:</source>
        <translation>星级分数：</translation>
    </message>
    <message>
        <source>Game:</source>
        <translation>玩法：</translation>
    </message>
    <message>
        <source>Minimum group:</source>
        <translation>最小消除数：</translation>
    </message>
    <message>
        <source>Change Minimum Group</source>
        <translation>更改最小消除数</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Change Scoring</source>
        <translation>更改计分</translation>
    </message>
    <message>
        <source>Scoring:</source>
        <translation>计分：</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Score at least:</source>
        <translation>得分至少：</translation>
    </message>
    <message>
        <source>Moves at most:</source>
        <translation>步数至多：</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Change Move Limit</source>
        <translation>更改步数限制</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>移除目标</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>Change Target Score</source>
        <translation>更改目标分数</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>瞄准：</translation>
    </message>
    <message>
        <source>Shots per drop:</source>
        <translation>每几发下压：</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Change Ceiling Drop</source>
        <translation>更改顶部下压</translation>
    </message>
    <message>
        <source>Queue: dealt at random</source>
        <translation>队列：随机发放</translation>
    </message>
    <message>
        <source>Queue of %1:</source>
        <translation>队列（%1 发）：</translation>
    </message>
    <message>
        <source>Change Aim</source>
        <translation>更改瞄准方式</translation>
    </message>
    <message>
        <source>three scores</source>
        <translation>三个分数</translation>
    </message>
    <message>
        <source>Change Stars</source>
        <translation>更改星级</translation>
    </message>
</context>
<context>
    <name>popsmith::SolverPanel</name>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep as Solution</source>
        <translation>存为解法(&amp;K)</translation>
    </message>
    <message>
        <source>Replay S&amp;tored Solution</source>
        <translation>回放保存的解法(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Forget Stored Solution</source>
        <translation>删除保存的解法(&amp;F)</translation>
    </message>
    <message>
        <source>Forget Solution</source>
        <translation>删除解法</translation>
    </message>
    <message>
        <source>Solving; %1.</source>
        <translation>求解中；%1。</translation>
    </message>
    <message>
        <source>Solve for</source>
        <translation>求解目标</translation>
    </message>
    <message>
        <source>What to solve for. The best win is the highest score among lines that win.</source>
        <translation>求解的目标。最佳通关是所有通关走法中的最高分。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Replay Stored</source>
        <translation>回放解法</translation>
    </message>
    <message>
        <source>Keep Solution</source>
        <translation>保存解法</translation>
    </message>
    <message>
        <source>Solving.</source>
        <translation>求解中。</translation>
    </message>
    <message>
        <source>After the moves that you played:</source>
        <translation>在您已走的步数之后：</translation>
    </message>
    <message>
        <source>These are the stored moves that are still legal.</source>
        <translation>以下是保存的走法中仍然合法的部分。</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>尚未求解。</translation>
    </message>
    <message>
        <source>No solution is stored.</source>
        <translation>没有保存的解法。</translation>
    </message>
    <message>
        <source>Checking the stored solution...</source>
        <translation>正在检查保存的解法...</translation>
    </message>
    <message>
        <source>⚠ The stored solution is stale.</source>
        <translation>⚠ 保存的解法已失效。</translation>
    </message>
    <message>
        <source>A solution of %1 is stored.</source>
        <translation>已保存一个 %1的解法。</translation>
    </message>
</context>
<context>
    <name>popsmith::Task</name>
    <message>
        <source>That could not be finished: %1</source>
        <translation>未能完成：%1</translation>
    </message>
</context>
<context>
    <name>popsmith::Toolbox</name>
    <message>
        <source>The left button paints, and the right button erases.</source>
        <translation>左键绘制，右键擦除。</translation>
    </message>
    <message>
        <source>Shift adds to the selection, Ctrl takes away, and Esc clears it.</source>
        <translation>按住 Shift 添加到选区，按住 Ctrl 从选区减去，按 Esc 清除选区。</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动以擦除。</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Rect&amp;angle</source>
        <translation>矩形(&amp;A)</translation>
    </message>
    <message>
        <source>Eye&amp;dropper</source>
        <translation>吸管(&amp;D)</translation>
    </message>
    <message>
        <source>Click a piece to paint with its colour.</source>
        <translation>单击一个棋子，以它的颜色绘制。</translation>
    </message>
    <message>
        <source>S&amp;tamp</source>
        <translation>图章(&amp;T)</translation>
    </message>
    <message>
        <source>Click to stamp. Drag with the right button to pick up a stamp; X and Y flip it.</source>
        <translation>单击盖章。右键拖动可取得图章；按 X、Y 翻转图章。</translation>
    </message>
    <message>
        <source>Select &amp;Rectangle</source>
        <translation>矩形选择(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;Group</source>
        <translation>选择连通块(&amp;G)</translation>
    </message>
    <message>
        <source>Select &amp;Colour</source>
        <translation>选择同色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Drag the selection, or a group. Crosses mark what would fall off the board.</source>
        <translation>拖动选区或连通块。叉号标出将落到棋盘之外的棋子。</translation>
    </message>
    <message>
        <source>Live M&amp;irror</source>
        <translation>实时镜像(&amp;I)</translation>
    </message>
</context>
<context>
    <name>popsmith::VerdictBar</name>
    <message>
        <source>Checking...</source>
        <translation>检查中...</translation>
    </message>
    <message>
        <source>Best score %1, proved.</source>
        <translation>最高分 %1，已证明。</translation>
    </message>
    <message>
        <source>Best score %1 so far.</source>
        <translation>目前最高分 %1。</translation>
    </message>
    <message>
        <source>Clears in %1, proved fewest.</source>
        <translation>%1清空，已证明最少。</translation>
    </message>
    <message>
        <source>Clears in %1 so far.</source>
        <translation>目前最少 %1清空。</translation>
    </message>
    <message>
        <source>This needs the right deal.</source>
        <translation>这需要发到合适的颜色。</translation>
    </message>
</context>
</TS>
