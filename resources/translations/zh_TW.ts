<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>kmeans_gui</name>
    <message>
      <location filename="../../kmeans_gui/data/aside.py" />
      <source>Row {row} was not set aside. These were: {rows}.</source>
      <translation>第 {row} 列沒有被略過。已略過的列是：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/aside.py" />
      <source>Row {row} was not set aside, and nor was any other.</source>
      <translation>第 {row} 列沒有被略過，其他列也沒有。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>The table has no rows to cluster.</source>
      <translation>表格中沒有可分群的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>No new row has enough values (in row 1, {reason}).</source>
      <translation>沒有一筆新資料具備足夠的數值（第 1 列：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>The new rows need every column that was clustered. {cause}</source>
      <translation>新資料必須包含參與分群的每一欄。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Nothing was pasted: there are {n:,} rows to paste, but Find shows only {room:,} from here down.</source>
      <translation>未貼上：要貼上 {n:,} 列，但從這裡往下「尋找」只顯示 {room:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>The first row was taken for a header, not for data.</source>
      <translation>第一列被當作標題列，而不是資料。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Column {n}</source>
      <translation>第 {n} 欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Nothing was pasted: no pasted row matches just one of the table's by {keys}.</source>
      <translation>未貼上：依{keys}比對，沒有一列能與表格中的某一列唯一對應。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>{n:,} {n:row was|rows were} matched by {keys}.</source>
      <translation>已依{keys}對應 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Not in what was pasted: {who}.</source>
      <translation>貼上的內容中沒有：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/centres.py" />
      <source>There are no points to cluster.</source>
      <translation>沒有可分群的點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/centres.py" />
      <source>Give each centre as {n} {n:number|numbers}, one for each column, with a semicolon between centres: {example}</source>
      <translation>每個質心請輸入 {n} 個數（每欄一個），質心之間用分號隔開：{example}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{n:Row|Rows} {names} {n:lies|lie} far from the rest, and took {n:a cluster to itself|clusters to themselves}.</source>
      <translation>這些列遠離其他資料，自成群集：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Leave out and run again</source>
      <translation>排除後重新執行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use {method}</source>
      <translation>改用{method}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Your k = {k} was kept.</source>
      <translation>已保留您設定的 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Find k too</source>
      <translation>k 也自動選擇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>k = {k} was found. {clarity}</source>
      <translation>自動選出 k = {k}。{clarity}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Try k = {k}</source>
      <translation>試試 k = {k}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>The table is read as a matrix of distances.</source>
      <translation>此表視為距離矩陣。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Latitude and longitude: distances are in km over the Earth.</source>
      <translation>經緯度：距離以地球表面的公里數計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use plain numbers</source>
      <translation>視為一般數值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised, after logarithms of {names}.</source>
      <translation>已對 {names} 取對數，再將各欄標準化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Each column is scaled from 0 to 1.</source>
      <translation>各欄已縮放到 0 至 1。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised, as their ranges differ.</source>
      <translation>各欄數值範圍差異較大，已標準化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised.</source>
      <translation>各欄已標準化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Don't scale</source>
      <translation>不縮放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are not scaled.</source>
      <translation>各欄未經縮放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Standardise</source>
      <translation>標準化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are not scaled, as this is given in their own units: {name}.</source>
      <translation>「{name}」以原始單位給定，因此各欄未作縮放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clear it</source>
      <translation>清除該值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{n:,} {n:row takes|rows take} part with {n:its|their} gaps estimated.</source>
      <translation>有 {n:,} 列在估算缺漏值後參與分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Leave out</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>You left out {n:row|rows} {names}.</source>
      <translation>您排除了這些列：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Bring back</source>
      <translation>還原到表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Weighted start, then Improve.</source>
      <translation>先用加權起點，再加以改進。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Don't improve</source>
      <translation>不改進</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clusters merge by Ward's linkage.</source>
      <translation>依 Ward 法合併各群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clusters merge by average linkage.</source>
      <translation>依平均連結合併各群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use single</source>
      <translation>改用單一連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{names}</source>
      <translation>{names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{name} and {n:,} more</source>
      <translation>{name} 及另外 {n:,} 個</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/clustering.py" />
      <source>A row chosen as the start is not in the table. Choose the start again.</source>
      <translation>選作起點的某一列已不在表格中。請重新選擇起點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/clustering.py" />
      <source>Row {row} can't be a start, as it is left out: {reason}.</source>
      <translation>第 {row} 列未參與分群，不能作為起點：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A table can have at most {limit:,} rows.</source>
      <translation>表格最多只能有 {limit:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Add a column first.</source>
      <translation>請先新增一欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A table can have at most {limit:,} columns.</source>
      <translation>表格最多只能有 {limit:,} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A column needs a name.</source>
      <translation>欄必須有名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Another column is already called {name}.</source>
      <translation>已有另一欄叫「{name}」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>The only column can't be deleted. Add another first.</source>
      <translation>不能刪除唯一的一欄。請先新增另一欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Row {row}, column {column}: “{cell}” is not a number. Enter one such as {example}, or leave it empty.</source>
      <translation>第 {row} 列的「{column}」：「{cell}」不是數字。請輸入 {example} 這樣的數字，或者留空。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Row {row}, column {column}: {value} is too large, as its square overflows.</source>
      <translation>第 {row} 列的「{column}」：{value} 太大，其平方會溢位。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>you left it out</source>
      <translation>已由您排除</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>{column} has no value: {cell}</source>
      <translation>「{column}」沒有數值：{cell}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>{column} is empty</source>
      <translation>「{column}」為空</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>Column {name} holds text, not numbers: row {row} has {cell}. Choose other columns.</source>
      <translation>「{name}」欄是文字而不是數字：第 {row} 列為 {cell}。請選擇其他欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>There are too few complete rows to cluster: every row lacks a value (in row 1, {reason}).</source>
      <translation>完整的列太少，無法分群：每一列都缺少數值（第 1 列：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>filled</source>
      <translation>已填補</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>There are too few complete rows to cluster: {n} of {rows}, for {k} clusters (in row {row}, {reason}). Fill the gaps, or use fewer columns.</source>
      <translation>完整的列太少，無法分群：{rows} 列中只有 {n} 列完整，卻要分成 {k} 個群集（第 {row} 列：{reason}）。請補全空缺，或少用幾欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>No column of numbers is in use. Choose at least one of {names}.</source>
      <translation>尚未使用任何數值欄。請從 {names} 中至少選擇一欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>No column of numbers was found: {name}, for one, begins with “{cell}”.</source>
      <translation>沒有找到數值欄：例如「{name}」欄的第一個值是「{cell}」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/following.py" />
      <source>Overrides dropped, as the student is not found: {who}. Undo restores them.</source>
      <translation>找不到以下學生，已取消其改判：{who}。按「復原」即可恢復。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/following.py" />
      <source>Cluster names dropped with their rows: {names}. Undo restores them.</source>
      <translation>以下群集的列已不存在，名稱隨之取消：{names}。按「復原」即可恢復。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>{name} has no ids or names that the table has too, so their rows can't be matched. Give both a column of ids, under the same header.</source>
      <translation>{name} 與本表沒有共同的編號或姓名，無法對應各列。請在兩邊各加一欄標題相同的編號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>{name} has no column that the table lacks.</source>
      <translation>{name} 中沒有可加入的新欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Joined {name} by {keys}: {n:,} {n:row|rows} matched. New columns: {columns}.</source>
      <translation>已依{keys}合併 {name}，比對到 {n:,} 列。新增的欄：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Most rows have no value in the new columns, so these are not used until you choose them.</source>
      <translation>大多數列在新增的欄中沒有值，所以這些欄要選取後才會使用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Matched, though the files differ in {name}: {who}.</source>
      <translation>已對應，但兩個檔案中的 {name} 不一致：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Not in {name}: {who}.</source>
      <translation>{name} 中沒有：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/matching.py" />
      <source>Matched nobody, and not added: {who}.</source>
      <translation>本表中查無此人，未加入：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/matching.py" />
      <source>Not added, as more than one row has the same id or name: {who}.</source>
      <translation>有多列的編號或姓名相同，未加入：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Point</source>
      <translation>點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Bus</source>
      <translation>公車</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Car</source>
      <translation>汽車</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Transport</source>
      <translation>交通方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>k-means: from a poor start</source>
      <translation>k-means：從不好的起點出發</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>PAM: despite an outlier</source>
      <translation>PAM：不受離群值左右</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CLARANS: random swaps</source>
      <translation>CLARANS：隨機交換</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>k-prototypes: text decides</source>
      <translation>k-prototypes：由文字決定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>AGNES: a tree of merges</source>
      <translation>AGNES：逐步合併成樹</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Genie: no cluster for a stray</source>
      <translation>Genie：孤立點不獨佔群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>DIANA: splinter groups</source>
      <translation>DIANA：分裂組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>BIRCH: a tree of summaries</source>
      <translation>BIRCH：群集特徵樹</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CURE: long clusters</source>
      <translation>CURE：細長的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Chameleon: cut, then merge</source>
      <translation>Chameleon：先切分，再合併</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>DBSCAN: core, border and noise</source>
      <translation>DBSCAN：核心點、邊界點和雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>OPTICS: valleys of any depth</source>
      <translation>OPTICS：深淺不一的谷</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>HDBSCAN: unequal densities</source>
      <translation>HDBSCAN：密度不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>STING: ever finer cells</source>
      <translation>STING：逐層細分的網格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>WaveCluster: noise blurred away</source>
      <translation>WaveCluster：平滑掉雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CLIQUE: two columns of three</source>
      <translation>CLIQUE：三欄中的兩欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Gaussian mixture: overlapping clusters</source>
      <translation>高斯混合：重疊的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Self-organising map: a chain that bends</source>
      <translation>自組織映射：會彎曲的鏈</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>text</source>
      <translation>文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>numbers mixed with text</source>
      <translation>數字與文字混雜</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>no values</source>
      <translation>沒有數值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>notes beside the table</source>
      <translation>表格旁的備註</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>an id</source>
      <translation>編號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps an id</source>
      <translation>可能是編號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>row numbers</source>
      <translation>序號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a class or group</source>
      <translation>班級或分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>codes for categories</source>
      <translation>類別代碼</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a few values, like categories</source>
      <translation>數值種類很少，像是類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>years</source>
      <translation>年份</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>background to the items</source>
      <translation>背景資料</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>about the student, and not a mark</source>
      <translation>學生的個人資料，不是成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a date or time</source>
      <translation>日期或時間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a total or average</source>
      <translation>總分或平均</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>marks of a resit</source>
      <translation>補考成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a copy of another column</source>
      <translation>由另一欄換算而來</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>worked out from other columns</source>
      <translation>由其他欄算出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>hidden in the sheet</source>
      <translation>在工作表中已隱藏</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>full marks</source>
      <translation>滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>known classes</source>
      <translation>已知類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>an earlier result</source>
      <translation>先前的結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps an id: large, first and unrelated to the rest</source>
      <translation>可能是編號：數值很大，排在最前，且與其他欄無關</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps categories: only a few whole numbers</source>
      <translation>可能是類別：只有少數幾個整數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>background: unlike the items, and unrelated</source>
      <translation>背景資料：不屬於同類題目，也不隨其升高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>above the table</source>
      <translation>表格上方的內容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>about the columns</source>
      <translation>各欄的說明</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>the header again</source>
      <translation>重複的標題列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a heading</source>
      <translation>小標題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>totals or statistics</source>
      <translation>合計或統計列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>beneath the table</source>
      <translation>表格下方的內容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a test student</source>
      <translation>測試學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>spare, with no name or marks</source>
      <translation>沒有姓名和成績的空列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Name</source>
      <translation>姓名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Student {n}</source>
      <translation>學生 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Coursework</source>
      <translation>平時成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Exam</source>
      <translation>考試成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Absent</source>
      <translation>缺考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Bicycle</source>
      <translation>腳踏車</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Home</source>
      <translation>居住地</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>City</source>
      <translation>城市</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Town</source>
      <translation>鄉鎮</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Village</source>
      <translation>農村</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Club</source>
      <translation>社團</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Music</source>
      <translation>音樂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Sport</source>
      <translation>體育</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Chess</source>
      <translation>棋藝</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Four students</source>
      <translation>四名學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>A class of 40</source>
      <translation>40 人的班級</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Blobs</source>
      <translation>團狀</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Moons</source>
      <translation>月牙形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Rings</source>
      <translation>圓環</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Clusters in noise</source>
      <translation>雜訊中的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Unequal sizes</source>
      <translation>大小不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Unequal densities</source>
      <translation>密度不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Spirals</source>
      <translation>螺旋</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Subspaces</source>
      <translation>子空間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Numbers and text</source>
      <translation>數字與文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Standard deviations from the mean</source>
      <translation>偏離平均值的標準差數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Profiles of the clusters</source>
      <translation>各群集的剖面圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Heat map, with the rows in cluster order</source>
      <translation>熱圖（各列依群集排列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Dendrogram</source>
      <translation>樹狀圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The dashed line is the cut that gives the clusters.</source>
      <translation>虛線為劃分各群集的切割位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The rows, by cluster</source>
      <translation>各群集的散佈圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Component {n} ({share:.1%})</source>
      <translation>主成分 {n}（{share:.1%}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The {n} longest arrows are shown.</source>
      <translation>僅顯示最長的 {n} 個箭頭。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Principal components</source>
      <translation>主成分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Arrows are in proportion to the loadings.</source>
      <translation>箭頭與負荷量成比例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Loadings on the principal components</source>
      <translation>主成分負荷量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Variable</source>
      <translation>變項</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>A loading is the correlation between a column, as it was clustered, and a component.</source>
      <translation>負荷量是（前處理後的）變項與主成分的相關係數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The {n} largest are shown.</source>
      <translation>僅顯示最大的 {n} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Silhouette (dashes: the mean)</source>
      <translation>輪廓係數（虛線為平均值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Near 1, a row lies well inside its cluster; under 0, it is nearer to another.</source>
      <translation>接近 1 表示觀察值位於本群集內部；小於 0 表示它離另一個群集更近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Silhouettes</source>
      <translation>輪廓係數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Noise</source>
      <translation>雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Columns that were clustered by their logarithms are drawn so.</source>
      <translation>取對數後分群的變項，圖中也以對數繪製。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Sampled: from {n:,} of the rows.</source>
      <translation>抽樣：根據其中 {n:,} 列計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/exhibit.py" />
      <source>The {n:,} largest of {all:,} clusters are shown.</source>
      <translation>共 {all:,} 個群集，僅顯示最大的 {n:,} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/exhibit.py" />
      <source>The {n:,} of {all:,} columns that differ most are shown.</source>
      <translation>共 {all:,} 個變項，僅顯示差異最大的 {n:,} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/study.py" />
      <source>Cluster {n}</source>
      <translation>群集 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} {n:cluster|clusters}</source>
      <translation>共 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} clusters explain {share:.1%} of the variance.</source>
      <translation>{n:,} 個群集解釋了 {share:.1%} 的變異。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} clusters explain {share:.1%} of the variance (silhouette {mean:z.2f}).</source>
      <translation>{n:,} 個群集解釋了 {share:.1%} 的變異（輪廓係數 {mean:z.2f}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Silhouette</source>
      <translation>輪廓係數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Stability</source>
      <translation>穩定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{name}: {words}</source>
      <translation>{name}：{words}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cluster</source>
      <translation>群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>What sets it apart</source>
      <translation>主要特徵</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The clusters</source>
      <translation>各群集概況</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Silhouettes are from a sample.</source>
      <translation>輪廓係數由抽樣算得。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Stability in bootstrap samples</source>
      <translation>拔靴抽樣下的穩定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The most typical rows</source>
      <translation>最典型的觀察值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Row numbers</source>
      <translation>列號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Row names</source>
      <translation>名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Those nearest to the middle of their cluster, nearest first.</source>
      <translation>離各群集中心最近的觀察值，由近到遠排列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Estimated values are not counted.</source>
      <translation>插補值不計入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Means and standard deviations</source>
      <translation>平均數與標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>There are no p-values: the clusters were made to differ in these columns, so a test would find differences even in random data.</source>
      <translation>此處不報告 p 值：各群集正是依這些變項劃分的，即使是隨機資料，檢定也會得到顯著差異。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Columns, ranked by how well they separate the clusters</source>
      <translation>各變項對群集的區辨力（由高到低）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>η² is the share of a column's variance that lies between the clusters.</source>
      <translation>η² 是群集間差異占該變項總變異的比例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Categories, ranked by how well they separate the clusters</source>
      <translation>各類別變項對群集的區辨力（由高到低）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cramér's V</source>
      <translation>Cramér's V</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Centres, in the data's units</source>
      <translation>質心（以資料的原單位表示）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Distance: {name}.</source>
      <translation>距離：{name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Measured after scaling.</source>
      <translation>依縮放後的資料計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Each cluster's most typical row stands for its centre.</source>
      <translation>以各群集最典型的觀察值代表其中心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Distances between the centres</source>
      <translation>群集中心之間的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Each column's share of the distances</source>
      <translation>各欄在距離中的佔比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Share (%)</source>
      <translation>佔比（%）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Other numbers, by cluster</source>
      <translation>其他數值變項在各群集中的情形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Analysis of variance of the other numbers</source>
      <translation>其他數值變項的變異數分析</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The adjusted Rand index between the clusters and {column} is {index:z.3f}; 1 would mean the very same groups.</source>
      <translation>分群結果與 {column} 的調整蘭德指數為 {index:z.3f}（1 表示分組完全相同）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Chi-square tests of the other categories</source>
      <translation>其他類別變項的卡方檢定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cramér's V runs from 0 for no link to 1 for a perfect one.</source>
      <translation>Cramér's V 介於 0（無關聯）與 1（完全關聯）之間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>For {names}, many cells expect under 5 rows, so p is only rough.</source>
      <translation>{names} 有較多細格的期望次數小於 5，p 值僅供參考。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The {n} strongest have cross-tables.</source>
      <translation>僅列出關聯最強的 {n} 個變項的交叉表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>mean</source>
      <translation>平均數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>SD</source>
      <translation>標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Mean (SD), in the data's units.</source>
      <translation>表中為平均數（標準差），單位同原始資料。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{column} by cluster</source>
      <translation>{column} 與群集的交叉表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>count</source>
      <translation>次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Count (% of the cluster).</source>
      <translation>表中為次數（占本群集的百分比）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} {n:row has|rows have} no value here.</source>
      <translation>有 {n:,} 筆觀察值在此變項上遺漏。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The {n} commonest categories are shown.</source>
      <translation>僅顯示最常見的 {n} 個類別。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Overall</source>
      <translation>全體</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The first {n:,} of {all:,} clusters are shown.</source>
      <translation>只顯示 {all:,} 個群集中的前 {n:,} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/table.py" />
      <source>There is no column {name}. The columns are {names}.</source>
      <translation>沒有「{name}」這一欄。現有的欄是：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>There is nothing to transpose: no column of numbers is in use, or there are no rows.</source>
      <translation>無法轉置：沒有選用數值欄，或表格中沒有列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>Only a table with fewer than {limit:,} rows can be transposed, and this has {n:,}.</source>
      <translation>少於 {limit:,} 列的表格才能轉置，此表格有 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>Only the columns in use became rows. Left out: {names}.</source>
      <translation>只有選用的欄轉成了列。未包括：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>Runs</source>
      <translation>執行次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>How many times to try each random start.</source>
      <translation>每種隨機初始化嘗試多少次。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start had not converged at the limit of {n} {n:iteration|iterations}; raise the limit for a fair comparison.</source>
      <translation>加權初始化達到 {n} 次迭代的上限時仍未收斂；請提高上限，以便公平比較。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>Its SSE is {excess} above the lowest found.</source>
      <translation>加權初始化的誤差平方和比找到的最小值高 {excess}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations}; {quicker:,} of {runs:,} random {runs:start|starts} took fewer, and {longer:,} took more.</source>
      <translation>加權初始化用了 {n} 次迭代；{runs:,} 次隨機初始化中，{quicker:,} 次比它快，{longer:,} 次比它慢。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations} and was never slower; {longer:,} of {runs:,} random {runs:start|starts} took longer.</source>
      <translation>加權初始化用了 {n} 次迭代，從未落後；{runs:,} 次隨機初始化中有 {longer:,} 次比它慢。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations}, as did every random start.</source>
      <translation>加權初始化用了 {n} 次迭代，每次隨機初始化也是如此。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{lower:,} ended with a lower SSE, and {higher:,} with a higher.</source>
      <translation>最終誤差平方和有 {lower:,} 次更低，{higher:,} 次更高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>None ended with a lower SSE, and {higher:,} ended with a higher.</source>
      <translation>最終誤差平方和沒有一次更低，有 {higher:,} 次更高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>All ended with the same SSE.</source>
      <translation>最終誤差平方和全部相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{percent:num}%</source>
      <translation>{percent:num}%</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/description.py" />
      <source>around {place}</source>
      <translation>{place} 附近</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/description.py" />
      <source>near the average</source>
      <translation>接近平均水準</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{name} ({detail})</source>
      <translation>{name}（{detail}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: with this k there is nothing to compare.</source>
      <translation>已選用{method}：這個 k 之下沒有可比較的分法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>The method auto chooses its own settings. Leave out {names}, or name a method.</source>
      <translation>auto 方法會自行選擇設定。請去掉 {names}，或指定一種方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: no other method follows the gaps much better.</source>
      <translation>已選用{method}：沒有別的方法能明顯更好地沿空隙分組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: the groups are stretched, and its borders run where the rows thin out.</source>
      <translation>已選用{method}：各組呈長條形，而它的邊界正好落在資料稀疏處。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: it follows the gaps best, parting {cut:.1%} of near neighbours where {plain} parts {usual:.1%}.</source>
      <translation>已選用{method}：它最能沿空隙分組，拆散了 {cut:.1%} 的近鄰，而{plain}拆散了 {usual:.1%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>{column} mostly {level}</source>
      <translation>{column} 多為 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>very high {column}</source>
      <translation>{column} 很高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>very low {column}</source>
      <translation>{column} 很低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>high {column}</source>
      <translation>{column} 偏高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>low {column}</source>
      <translation>{column} 偏低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has real groups, and every cluster is stable.</source>
      <translation>資料中確有分群，且每個群集都穩定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>No groups were found: the rows look like one cloud.</source>
      <translation>未發現分群：資料看起來是連續的一團。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>No sign of real groups: these clusters could be slices of one cloud.</source>
      <translation>未見真實分群的證據：這些群集可能只是把連續的一團資料切成幾塊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups that this run didn't find.</source>
      <translation>資料中有分群，但本次執行沒有找出來。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:,} of these clusters are unstable.</source>
      <translation>資料中有分群，但其中 {n:,} 個群集不穩定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:,} of these clusters have uncertain borders.</source>
      <translation>資料中有分群，但其中 {n:,} 個群集的邊界不確定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:cluster|clusters} {names} {n:is|are} unstable.</source>
      <translation>資料中有分群，但群集 {names} 不穩定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:cluster|clusters} {names} {n:has|have} uncertain borders.</source>
      <translation>資料中有分群，但群集 {names} 的邊界不確定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Stability is how well a cluster is found again in {n} bootstrap samples of the rows: under {unstable} is unstable, and {stable} or more is stable. The lowest here is {least:.2f}.</source>
      <translation>穩定性指一個群集在 {n} 次拔靴重抽樣中能被再次找到的程度：低於 {unstable} 為不穩定，達 {stable} 以上為穩定。本次最低為 {least:.2f}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Slices can be stable, and useful, but should not be reported as distinct types.</source>
      <translation>這樣切出的群集即使穩定、有用，也不宜說成彼此不同的類型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Another number of clusters, or another method, may fit better.</source>
      <translation>換一個群集數或方法，也許更合適。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>unstable</source>
      <translation>不穩定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>uncertain</source>
      <translation>不確定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>stable</source>
      <translation>穩定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The rows cluster more tightly than simulated clouds with the same spread and correlations: a trial split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of the clouds'.</source>
      <translation>與離散程度及相關結構相同、但不含分群的模擬資料相比，本資料聚集得更緊密：試分為 {k} 群可解釋 {explained:.0%} 的變異，模擬資料則為 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The rows cluster no more tightly than simulated clouds with the same spread and correlations, beyond chance: a trial split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of the clouds'.</source>
      <translation>與離散程度及相關結構相同、但不含分群的模擬資料相比，本資料並未明顯聚集得更緊密：試分為 {k} 群可解釋 {explained:.0%} 的變異，模擬資料則為 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>The scores are from a sample of {n:,} rows.</source>
      <translation>各項得分來自 {n:,} 列的樣本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>The best k is {k}.</source>
      <translation>最佳的 k 是 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>This is the largest k tried, so a larger one may be better still.</source>
      <translation>這是嘗試過的最大 k 值，更大的 k 可能更好。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>If you need groups anyway, try k = {ks}.</source>
      <translation>如果仍需分組，可試試 k = {ks}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>Also worth a look: k = {ks}.</source>
      <translation>也值得一看：k = {ks}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are clearly apart.</source>
      <translation>各組界線分明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are fairly clear.</source>
      <translation>分組還算清楚。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are only weakly separated.</source>
      <translation>各組之間界線不太分明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The data shows no clear clusters: it looks like one cloud.</source>
      <translation>資料中沒有明顯的群集：看起來只是一團。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>There are too few rows to tell groups from chance.</source>
      <translation>列數太少，無法判斷分組是否出於偶然。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>There are too few different points to compare values of k.</source>
      <translation>不同的點太少，無法比較各個 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>It has the highest silhouette, {silhouette:.2f}.</source>
      <translation>它的輪廓係數最高，為 {silhouette:.2f}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>Its silhouette is {silhouette:.2f}. Higher ones come only from chance, rounding or stray rows.</source>
      <translation>它的輪廓係數為 {silhouette:.2f}。更高的值只是偶然、取整或離群列造成的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>It follows the gaps between {n} dense groups.</source>
      <translation>它正好沿著 {n} 個密集組之間的空隙劃分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>Gaps part {n} dense groups, in shapes that k-means can't follow but HDBSCAN can.</source>
      <translation>空隙把資料分成 {n} 個密集組；這樣的形狀 k-平均分不好，HDBSCAN 則可以。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>The rows are all the same.</source>
      <translation>所有列都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>There is a wider gap than there would be in one cloud with the same spread and correlations.</source>
      <translation>與離散程度和相關性相同的一團資料相比，這裡有更寬的空隙。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>{k} clusters explain {explained:.0%} of the variance, and would explain {by_chance:.0%} in one cloud with the same spread and correlations.</source>
      <translation>{k} 個群集解釋了 {explained:.0%} 的變異；若是離散程度和相關性相同的一團資料，則可解釋 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>distance must be one of {choices}, not {value}.</source>
      <translation>distance 必須是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The points must be real numbers, the same count in every row ({cause}).</source>
      <translation>資料點必須是實數，且每列的個數相同（{cause}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The points must be rows and columns, not an array of {n} dimensions.</source>
      <translation>資料點必須排成列和欄，而不是 {n} 維陣列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>Row {row}, column {column} is {value}: NaN and infinity can't be clustered.</source>
      <translation>第 {row} 列第 {column} 欄為 {value}：NaN 和無窮大無法分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The start centres can't be used. {cause}</source>
      <translation>無法使用這些初始質心。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The start has {given} {given:column|columns}, but the points have {n}.</source>
      <translation>初始質心有 {given} 欄，而資料點有 {n} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>A matrix of distances has a column for each row, but this has {rows:,} {rows:row|rows} and {columns:,} {columns:column|columns}.</source>
      <translation>距離矩陣的列數和欄數應該相同，但這裡有 {rows:,} 列、{columns:,} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>In a matrix of distances each row is 0 from itself, but row {row} is {value:num}.</source>
      <translation>距離矩陣中每列到自身的距離應為 0，但第 {row} 列是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>The distance between rows {one} and {other} is missing or negative.</source>
      <translation>第 {one} 列與第 {other} 列之間的距離缺漏或為負數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>The distance between rows {one} and {other} is given as both {first:num} and {second:num}.</source>
      <translation>第 {one} 列與第 {other} 列之間的距離有兩個不同的值：{first:num} 和 {second:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Euclidean</source>
      <translation>歐氏距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Manhattan</source>
      <translation>曼哈頓距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Cosine</source>
      <translation>餘弦距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Correlation</source>
      <translation>相關距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Great-circle (km)</source>
      <translation>大圓距離（公里）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Gower (mixed columns)</source>
      <translation>Gower 距離（混合類型的欄）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Given as a matrix</source>
      <translation>由距離矩陣給定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Only a row's direction counts, so each is drawn at length 1.</source>
      <translation>只比較各列的方向，因此每列都以長度 1 繪製。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Only a row's pattern counts, so each is drawn less its mean, at length 1.</source>
      <translation>只比較各列的起伏，因此每列都減去自身平均數，以長度 1 繪製。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>The great-circle distance needs two columns, latitude and longitude, not {n}.</source>
      <translation>大圓距離需要緯度和經度兩欄，而不是 {n} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>{value:num} can't be degrees: latitudes run from -90 to 90, and longitudes from -180 to 360.</source>
      <translation>{value:num} 不是有效的度數：緯度應在 -90 到 90 之間，經度應在 -180 到 360 之間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>An approximate layout of the distances.</source>
      <translation>圖中位置只是按距離近似畫出的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>New rows can't be placed among rows that are known only by a matrix of distances.</source>
      <translation>原資料只有距離矩陣，無法為新資料分配群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>The {distance} distance needs at least two columns.</source>
      <translation>{distance}至少需要兩欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/filling.py" />
      <source>Estimate a few gaps</source>
      <translation>估算少量缺漏值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/filling.py" />
      <source>Leave the row out</source>
      <translation>排除該列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>{name} must be one of {choices}, not {value}.</source>
      <translation>{name} 必須是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>A start row has too many gaps to be clustered, or is not among the rows.</source>
      <translation>某個起點列缺漏值過多而無法分群，或不在資料之中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>The new rows lack {n:the column|the columns} {names}.</source>
      <translation>新資料缺少這些欄：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>The new rows must have these columns: {names}.</source>
      <translation>新資料必須有這些欄：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kernels/threads.py" />
      <source>KMEANS_GUI_THREADS must be a whole number, not {value}.</source>
      <translation>KMEANS_GUI_THREADS 必須是整數，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The values are too small to cluster, as their squares vanish. Scale the columns.</source>
      <translation>數值太小，其平方會變成 0，無法分群。請縮放各欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>There {n:is|are} only {n} distinct {n:point|points}, too few for {k} clusters. Lower k or add points.</source>
      <translation>只有 {n} 個不同的點，不夠分成 {k} 個群集。請降低 k 或新增點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start rows must be a list of whole numbers, not {value}.</source>
      <translation>初始列必須是整數的清單，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has no rows. Choose one row for each cluster.</source>
      <translation>尚未選擇初始列。請為每個群集選擇一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has {n} {n:row|rows}, but k is {k}. Choose one row for each cluster.</source>
      <translation>初始列有 {n} 列，而 k 為 {k}。請為每個群集選擇一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>Start row {row} is not among the {n:,} rows, which count from 0.</source>
      <translation>初始列 {row} 不在這 {n:,} 列之中（列從 0 開始計數）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>Start rows {first} and {second} are the same point. Choose different points.</source>
      <translation>初始列 {first} 和 {second} 是同一個點。請選擇不同的點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has {n} {n:centre|centres}, but k is {k}. Give one for each cluster.</source>
      <translation>初始質心有 {n} 個，而 k 為 {k}。請為每個群集給出一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Partitioning</source>
      <translation>分割式方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Hierarchical</source>
      <translation>階層式方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Density-based</source>
      <translation>基於密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Grid-based</source>
      <translation>基於網格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Model-based</source>
      <translation>基於模型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>{method} can't use this distance: {distance}. It takes {others}.</source>
      <translation>{method} 不能使用這種距離：{distance}。可用的有：{others}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/__init__.py" />
      <source>There is no method {name}. Choose from {names}.</source>
      <translation>沒有 {name} 這種方法。請從 {names} 中選擇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>AGNES</source>
      <translation>AGNES</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>Merges the nearest clusters into a tree that you can cut at any height.</source>
      <translation>不斷合併最近的群集，形成一棵可在任意高度切割的樹。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>Start</source>
      <translation>初始化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Linkage</source>
      <translation>連結方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>How far apart two clusters are: their nearest rows (single), their farthest rows (complete), the average over all pairs, or what a merge adds to the SSE (Ward). Genie is single linkage that keeps the clusters' sizes from growing too unequal.</source>
      <translation>如何衡量兩個群集的距離：最近的兩列（單一連結）、最遠的兩列（完全連結）、所有配對的平均，或合併使 SSE 增加的量（Ward）。Genie 是防止各群集大小過於懸殊的單一連結。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Single</source>
      <translation>單一連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Complete</source>
      <translation>完全連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Average</source>
      <translation>平均連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Ward</source>
      <translation>Ward</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Genie</source>
      <translation>Genie</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Unequal sizes (Gini)</source>
      <translation>大小懸殊度（吉尼係數）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Above this Gini index of the sizes, a smallest cluster must merge next. 1 gives single linkage.</source>
      <translation>各群集大小的吉尼係數超過此值時，必須先合併最小的群集。設為 1 即為單一連結。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merge nearest</source>
      <translation>合併最近的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Each row starts as a cluster of its own: {n:,} {n:cluster|clusters}.</source>
      <translation>開始時每列自成一群：共 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Made {merges:,} merges, each of the two nearest clusters, up to distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合併了 {merges:,} 次，每次合併最近的兩個群集，距離最大到 {height:num}。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The clusters of {one} and {other} were the nearest, at distance {height:num}, and merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>{one} 與 {other} 所在的群集最近，距離為 {height:num}，已合併。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>{one} and {other} were the nearest, at distance {height}, and merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>{one} 與 {other} 最近，距離為 {height}，合併為一個群集。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>{sentence} A tie: another pair was just as near, and could have gone first.</source>
      <translation>{sentence}出現並列：另有一對同樣近，也可以先合併。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Made {merges:,} merges. In {forced:,} of them the sizes were too unequal (Gini index over {most:num}), so a smallest cluster went first. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>進行了 {merges:,} 次合併。其中 {forced:,} 次因大小過於懸殊（吉尼係數超過 {most:num}）而先合併最小的群集。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The sizes were too unequal (Gini index {gini:.3f}, over {most:num}), so a smallest cluster had to merge: {one} was linked to {other}, at distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>各群集大小過於懸殊（吉尼係數 {gini:.3f}，超過 {most:num}），必須先合併最小的群集：{one} 與 {other} 相連，距離為 {height:num}。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Distance</source>
      <translation>距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Working</source>
      <translation>計算過程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Clusters: {sets}</source>
      <translation>群集：{sets}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merge</source>
      <translation>合併</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Gini index of the sizes</source>
      <translation>群集大小的吉尼係數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, from mean to mean</source>
      <translation>已合併（平均值到平均值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, by the nearest rows</source>
      <translation>已合併（按最近的列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>All the pairs: their average counts</source>
      <translation>所有點對：取平均距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Some of the pairs: the average of all counts</source>
      <translation>部分點對：取全部點對的平均距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, by the farthest rows</source>
      <translation>依最遠的兩列合併</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Distances between the clusters before this merge</source>
      <translation>本次合併前各群之間的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The latest merges</source>
      <translation>最近幾次合併</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Cluster of</source>
      <translation>所在群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>With that of</source>
      <translation>併入的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Threshold</source>
      <translation>門檻值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The largest radius of a subcluster at the start. It rises by itself whenever the tree outgrows its room.</source>
      <translation>開始時子群集的最大半徑。每當樹容納不下時，它會自動增大。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Most subclusters</source>
      <translation>子群集數上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The room in the tree. With more subclusters than this, it is rebuilt with a higher threshold.</source>
      <translation>樹的容量。子群集數超過此值時，將以更高的門檻值重建樹。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Branching factor</source>
      <translation>分支因子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The most entries in a node of the tree.</source>
      <translation>樹的一個節點中最多的條目數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Reassigning passes</source>
      <translation>重新分配的遍數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>How often, at the end, each row goes to its nearest centre. With 0 it stays with its subcluster.</source>
      <translation>最後把每列分配給最近質心的遍數。為 0 時，各列留在自己的子群集中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Insert rows</source>
      <translation>插入列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>{sentence} Its node has too many entries, and splits.</source>
      <translation>{sentence}所在節點的項目過多，因此分裂。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Rebuild tree</source>
      <translation>重建樹</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The tree is full, but a higher threshold would leave fewer than k subclusters, so its room doubles to {n:,}.</source>
      <translation>樹已滿，但提高門檻值會使子群集少於 k 個，因此容量加倍為 {n:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The tree has room for only {room:,} subclusters. The threshold rises to {threshold:num}, and they are inserted anew, which leaves {n:,}.</source>
      <translation>樹只能容納 {room:,} 個子群集。門檻值提高到 {threshold:num} 並重新插入，剩下 {n:,} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>With a threshold of 0, only equal rows share a subcluster. Rows {first:,} to {last:,} make {n:,}.</source>
      <translation>門檻值為 0 時，只有相同的列才進入同一子群集。第 {first:,} 至 {last:,} 列形成 {n:,} 個子群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Rows {first:,} to {last:,} each joined the nearest subcluster, or started a new one if that would have passed radius {threshold:num}. There {n:is|are} {n:,} {n:subcluster|subclusters}.</source>
      <translation>第 {first:,} 至 {last:,} 列各自加入最近的子群集；若會使半徑超過 {threshold:num}，則另起一個子群集。現有 {n:,} 個子群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Row {name} fits no subcluster within radius {threshold:num}, and starts number {n}.</source>
      <translation>在半徑 {threshold:num} 內，沒有子群集能容納列 {name}，於是它另起子群集 {n}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Row {name} joins subcluster {n}, whose radius stays within {threshold:num}.</source>
      <translation>列 {name} 加入子群集 {n}，其半徑仍不超過 {threshold:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The threshold leaves only {n:,} {n:subcluster|subclusters}, too few for {k} clusters. Lower it, or k.</source>
      <translation>此門檻值下只有 {n:,} 個子群集，不夠分成 {k} 個群集。請降低門檻值或 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Ward's linkage, weighted by their rows, merges the {n:,} {n:subcluster|subclusters} into {k:,} {k:cluster|clusters}.</source>
      <translation>按列數加權的 Ward 連結把 {n:,} 個子群集合併為 {k:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Merge subclusters</source>
      <translation>合併子群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Each row goes to its nearest centre, whatever its subcluster: {n:,} {n:row changes|rows change} cluster.</source>
      <translation>不論屬於哪個子群集，每列都歸入最近的質心：{n:,} 列換了群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Reassign rows</source>
      <translation>重新分配列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>BIRCH</source>
      <translation>BIRCH</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Sums up a large table as small subclusters in one pass, and then clusters those.</source>
      <translation>掃描一遍，把大表概括為許多小的子群集，再對子群集分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Subcluster</source>
      <translation>子群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entries: N rows, their sum LS and their sum of squares SS</source>
      <translation>項目：列數 N、線性和 LS、平方和 SS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>{title} (the first {n} subclusters)</source>
      <translation>{title}（前 {n} 個子群集）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entry</source>
      <translation>項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Radius</source>
      <translation>半徑</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Root</source>
      <translation>根</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entries of the top levels</source>
      <translation>最上幾層的項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Subclusters</source>
      <translation>子群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>CF tree</source>
      <translation>CF 樹</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Neighbours</source>
      <translation>近鄰數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>How many nearest points each point is linked to.</source>
      <translation>每個點與多少個最近的點相連。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Largest part</source>
      <translation>最大子圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>The graph is cut until no part has more points than this. Keep it below the size of the smallest cluster.</source>
      <translation>不斷切分圖，直到每個子圖的點數都不超過此值。它應小於最小群集的大小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Weight of closeness</source>
      <translation>接近度的權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>A pair's score is its relative interconnectivity times its relative closeness to this power.</source>
      <translation>一對群集的得分是相對互連度乘以相對接近度的這個次方。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Chameleon</source>
      <translation>Chameleon</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Merges pieces of a neighbour graph that are alike, so it finds odd shapes of different densities.</source>
      <translation>合併近鄰圖中彼此相似的部分，因此能找到形狀奇特、密度不同的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Link neighbours</source>
      <translation>連接近鄰</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The largest part is cut where the least weight of edges joins two fair shares of it. There are {n:,} parts.</source>
      <translation>把最大的子圖切成大小相當的兩半，並使切斷的邊權重之和最小。現有 {n:,} 個子圖。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Made {cuts:,} cuts, each through the lightest edges of the largest part. There are {n:,} parts.</source>
      <translation>切分了 {cuts:,} 次，每次切斷最大子圖中最輕的邊。現有 {n:,} 個子圖。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Made {merges:,} merges, each of the pair with the best score. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合併了 {merges:,} 次，每次合併得分最高的一對。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>No edge joins two clusters any more, so the two with the nearest rows merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>群集之間已沒有邊相連，因此合併了距離最近的兩個。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The pair with the best score merged: relative interconnectivity {joined:.2f}, relative closeness {close:.2f}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>得分最高的一對已合併：相對互連度 {joined:.2f}，相對接近度 {close:.2f}。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges</source>
      <translation>邊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>A sample of the edges</source>
      <translation>抽樣的邊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges that are cut</source>
      <translation>被切斷的邊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges between the merged</source>
      <translation>被合併的群集之間的邊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Score = RI × RC^α = {joined} × {close}^{alpha} = {score}</source>
      <translation>得分 = RI × RC^α = {joined} × {close}^{alpha} = {score}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>RI, relative interconnectivity = weight of the edges between the two ÷ mean weight of the cuts that halve them</source>
      <translation>相對互連度 RI = 兩群集之間邊的總權重 ÷ 各自二等分時割邊總權重的平均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>RC, relative closeness = mean edge between the two ÷ mean edge in the cuts that halve them</source>
      <translation>相對接近度 RC = 兩群集之間邊的平均權重 ÷ 各自二等分時割邊的平均權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The best pairs before the latest merge</source>
      <translation>最近一次合併前得分最高的幾對</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Clusters</source>
      <translation>群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Each point is linked to its {n:,} nearest, by edges that weigh more the shorter they are. The graph has {edges:,} {edges:edge|edges}, in {parts:,} {parts:piece|pieces}.</source>
      <translation>每個點與最近的 {n:,} 個點相連，邊越短權重越大。該圖有 {edges:,} 條邊，分為 {parts:,} 個部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Cut graph</source>
      <translation>切分圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Merge best pair</source>
      <translation>合併最佳的一對</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Choose medoids</source>
      <translation>選擇中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Random swap {tried:,} helps: row {new} replaces row {old} as the medoid of cluster {cluster}, and the total distance falls to {cost:num}. The count of tries starts again.</source>
      <translation>第 {tried:,} 次隨機交換有效：列 {new} 取代列 {old} 成為群集 {cluster} 的中心點，總距離降到 {cost:num}。嘗試次數重新計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{n} of {tried:,} random swaps help, and the total distance falls to {cost:num}.</source>
      <translation>{tried:,} 次隨機交換中有 {n} 次有效，總距離降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{tried:,} random swaps in a row failed. Search {number} starts from new random medoids, with a total distance of {cost:num}.</source>
      <translation>連續 {tried:,} 次隨機交換都無效。第 {number} 輪搜尋從新的隨機中心點開始，總距離為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search 1 starts from random medoids, with a total distance of {cost:num}.</source>
      <translation>第 1 輪搜尋從隨機中心點開始，總距離為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search 1 starts from the chosen rows, with a total distance of {cost:num}.</source>
      <translation>第 1 輪搜尋從選定的列開始，總距離為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Start again</source>
      <translation>重新開始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{tried:,} random swaps in a row failed. Search {best} of {n} is kept, with a total distance of {cost:num}.</source>
      <translation>連續 {tried:,} 次隨機交換都無效。保留 {n} 輪搜尋中的第 {best} 輪，總距離為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Searches</source>
      <translation>搜尋輪數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search</source>
      <translation>輪次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Swaps</source>
      <translation>交換次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Keep the best</source>
      <translation>保留最佳結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>CLARANS</source>
      <translation>CLARANS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>k-medoids for large tables: it tries random swaps, not all of them.</source>
      <translation>適用於大表的 k-中心點：只嘗試隨機的交換，而不是全部交換。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>How many random starts to try. The best is kept.</source>
      <translation>嘗試多少個隨機起點。保留最好的一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Swaps to try</source>
      <translation>嘗試的交換數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>A search ends when this many random swaps in a row have failed.</source>
      <translation>連續這麼多次隨機交換都無效時，一輪搜尋結束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Find dense units</source>
      <translation>尋找稠密單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Add a column</source>
      <translation>增加一欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Each column is cut into {intervals:,} {intervals:interval|intervals}. {units:,} of them {units:is|are} dense, with at least {needed:,} {needed:row|rows}.</source>
      <translation>每欄分為 {intervals:,} 個區間。其中 {units:,} 個是稠密的，至少含有 {needed:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>A unit in {size} columns can be dense only if its projections are. That leaves {tried:,} {tried:subspace|subspaces} to count, with {units:,} dense {units:unit|units} in {found:,} of them.</source>
      <translation>{size} 欄上的單元，只有在其投影都稠密時才可能稠密。因此需統計 {tried:,} 個子空間，其中 {found:,} 個共有 {units:,} 個稠密單元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>{found} Pruning drops {n:,} more that cover few rows.</source>
      <translation>{found}剪枝又去掉了 {n:,} 個涵蓋列數很少的子空間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>{found} Wider subspaces are too many to search, but you can type one in.</source>
      <translation>{found}更高維的子空間太多，無法逐一搜尋，但可以手動輸入一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Connect units</source>
      <translation>連接單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>In {columns}, dense units that share a face form {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>在 {columns} 中，有公共面的稠密單元構成 {k:,} 個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>There is no cluster in {columns}. Use fewer intervals, a lower threshold or another subspace.</source>
      <translation>{columns} 中沒有群集。請減少區間、降低門檻值或換一個子空間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>CLIQUE</source>
      <translation>CLIQUE</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Finds clusters that show in only some of the columns, and describes each by ranges of values.</source>
      <translation>找出只在部分欄中顯現的群集，並用取值範圍描述每個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Intervals</source>
      <translation>區間數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>How many equal parts each column is cut into.</source>
      <translation>每欄等分為多少份。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Density threshold</source>
      <translation>密度門檻值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>A unit is dense if it holds more than this share of the rows, from 0 to 1.</source>
      <translation>單元所含列數的比例超過此值（0 到 1）即為稠密。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Subspace</source>
      <translation>子空間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>The columns whose clusters label the rows, with commas between.</source>
      <translation>用哪些欄上的群集來標記各列，欄名之間用逗號分隔。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Prune subspaces</source>
      <translation>子空間剪枝</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Drop the subspaces that cover few rows. It is quicker, but may miss clusters.</source>
      <translation>去掉涵蓋列數很少的子空間。這樣更快，但可能漏掉一些群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Most subspaces</source>
      <translation>子空間數上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Beyond two columns, the search stops before a level with more subspaces than this.</source>
      <translation>超過兩欄後，若某一層的子空間多於此值，搜尋就在該層之前停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/choosing.py" />
      <source>The subspace names {name}, which is not a column in use. Choose from {names}.</source>
      <translation>子空間中的「{name}」不是正在使用的欄。請從 {names} 中選擇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>({region})</source>
      <translation>（{region}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{n:,} smaller {n:region|regions}</source>
      <translation>{n:,} 個較小的區域</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{first} or {second}</source>
      <translation>{first} 或 {second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{n:,} {n:unit|units} within {region}</source>
      <translation>{region} 內的 {n:,} 個單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{low} ≤ {column} ≤ {high}</source>
      <translation>{low} ≤ {column} ≤ {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{low} ≤ {column} &lt; {high}</source>
      <translation>{low} ≤ {column} &lt; {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{first} and {second}</source>
      <translation>{first} 且 {second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>{columns}</source>
      <translation>{columns}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense units in {columns}</source>
      <translation>{columns} 中的稠密單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>C{n}: {description}</source>
      <translation>C{n}：{description}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense cell</source>
      <translation>稠密單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense units</source>
      <translation>稠密單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Rows covered</source>
      <translation>涵蓋的列數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Subspaces, clearest first. Click one to see its clusters.</source>
      <translation>子空間，最清晰的在前。按一下可檢視其中的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Rows</source>
      <translation>列數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Clusters in all subspaces. Click one to see its subspace.</source>
      <translation>所有子空間中的群集。按一下可檢視其子空間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Representatives</source>
      <translation>代表點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How many well-scattered rows stand for each cluster. More can follow a longer shape.</source>
      <translation>每個群集由多少個分散的列來代表。代表點越多，越能貼合細長的形狀。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Shrink</source>
      <translation>收縮因子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How far the representatives move towards their cluster's mean: 0 not at all, 1 all the way.</source>
      <translation>代表點向群集的平均值移動多少：0 為不動，1 為完全移到平均值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Sample size</source>
      <translation>樣本量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How many rows, chosen at random, are merged. All rows then go to their nearest representative.</source>
      <translation>隨機抽取多少列來合併。之後所有列都歸入最近的代表點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Set outliers aside</source>
      <translation>暫時排除離群值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Leave clusters that stay very small out of the merging, and assign their rows at the end.</source>
      <translation>始終很小的群集不參與合併，其中的列留到最後再分配。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Drew {n:,} rows at random. Each starts as a cluster of its own.</source>
      <translation>隨機抽取了 {n:,} 列。開始時每列自成一群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>In the sample</source>
      <translation>在樣本中</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Made {merges:,} merges, each of the two clusters with the nearest representatives, the last at distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合併了 {merges:,} 次，每次合併代表點最近的兩個群集，最後一次的距離為 {height:num}。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The clusters with the nearest representatives, {height:num} apart, merged. New representatives were chosen and shrunk towards the mean. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>代表點最近（相距 {height:num}）的兩個群集已合併。新的代表點已選出，並向平均值收縮。還剩 {n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>{n:,} {n:cluster has|clusters have} hardly grown. Such rows are likely outliers, and are set aside.</source>
      <translation>有 {n:,} 個群集幾乎沒有增長。這些列很可能是離群值，暫時排除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Remove outliers</source>
      <translation>去除離群值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The other {n:,} {n:row goes|rows go} to the cluster of the nearest representative.</source>
      <translation>其餘 {n:,} 列歸入最近的代表點所在的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Every row of the table goes to the cluster of its nearest representative.</source>
      <translation>表格的每一列都歸入最近的代表點所在的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Assign rows</source>
      <translation>分配列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Shrinking towards the mean</source>
      <translation>向平均值收縮</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Representative</source>
      <translation>代表點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The largest clusters</source>
      <translation>最大的幾個群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>CURE</source>
      <translation>CURE</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Describes each cluster by several points, so it finds long or uneven clusters despite outliers.</source>
      <translation>用多個點描述每個群集，因此即使有離群值，也能找到細長或大小不一的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Find core points</source>
      <translation>尋找核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points have at least {least:,} {least:row|rows} within {eps:num}, counting themselves. {cores:,} of the {n:,} {n:row|rows} {cores:is|are} such.</source>
      <translation>核心點的 {eps:num} 範圍內至少有 {least:,} 列（含自身）。{n:,} 列中有 {cores:,} 列是核心點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Start cluster</source>
      <translation>建立群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Grow cluster</source>
      <translation>擴展群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Found {k:,} {k:cluster|clusters}, with {cores:,} core and {border:,} border points. {noise:,} {noise:row is|rows are} within reach of no core point, and so noise.</source>
      <translation>找到 {k:,} 個群集，含 {cores:,} 個核心點和 {border:,} 個邊界點。{noise:,} 列不在任何核心點的範圍內，因此是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>There is no core point, so every row is noise. Raise the radius or lower the minimum points.</source>
      <translation>沒有核心點，因此所有列都是雜訊。請增大半徑或降低最少點數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Mark noise</source>
      <translation>標記雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>point_kind</source>
      <translation>點類型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>core</source>
      <translation>核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>border</source>
      <translation>邊界點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>noise</source>
      <translation>雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>neighbours</source>
      <translation>鄰居數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>{k:,} more {k:cluster|clusters} started, and {n:,} rows joined a cluster.</source>
      <translation>又建立了 {k:,} 個群集，{n:,} 列加入了群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>The core points of cluster {cluster} bring in {n:,} more rows.</source>
      <translation>群集 {cluster} 的核心點又帶入 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row {name} is a core point in no cluster yet. It starts cluster {cluster}, with {n:,} {n:neighbour|neighbours}.</source>
      <translation>列 {name} 是尚未歸入任何群集的核心點。它與 {n:,} 個鄰居組成新的群集 {cluster}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row {name} is a core point too, and brings {n:,} more {n:row|rows} into cluster {cluster}.</source>
      <translation>列 {name} 也是核心點，又把 {n:,} 列帶入群集 {cluster}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core point in hand</source>
      <translation>目前的核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Rows that joined</source>
      <translation>新加入的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>The first rows that joined</source>
      <translation>最先加入的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Reached from</source>
      <translation>來自</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Kind</source>
      <translation>類型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core point</source>
      <translation>核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border point</source>
      <translation>邊界點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points</source>
      <translation>核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border points</source>
      <translation>邊界點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points: {rows}</source>
      <translation>核心點：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border points: {rows}</source>
      <translation>邊界點：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Noise: {rows}</source>
      <translation>雜訊：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Within eps</source>
      <translation>eps 範圍內</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>In use</source>
      <translation>目前值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Suggested by the data</source>
      <translation>根據資料建議的值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Rows, sorted</source>
      <translation>排序後的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>A sample of the rows, sorted</source>
      <translation>排序後的抽樣列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>{k}-distance</source>
      <translation>{k}-距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>DBSCAN</source>
      <translation>DBSCAN</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Finds dense clusters of any shape, and how many there are, and leaves stray rows as noise.</source>
      <translation>找出任意形狀的稠密群集及其個數，並把零散的列留作雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Count</source>
      <translation>個數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Core</source>
      <translation>核心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Rows within eps of each row, itself included</source>
      <translation>每列 eps 鄰域內的列（含自身）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>{title} (the first {n} of {total:,} rows)</source>
      <translation>{title}（{total:,} 列中的前 {n} 列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Everything starts in one cluster of {n:,} {n:row|rows}.</source>
      <translation>開始時全部 {n:,} 列同屬一個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Grow splinter</source>
      <translation>擴大分裂組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Start splinter</source>
      <translation>建立分裂組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Made {n:,} splits, each of the widest cluster, down to diameter {diameter:num}. There are {k:,} clusters.</source>
      <translation>分裂了 {n:,} 次，每次分裂直徑最大的群集，直徑最小到 {diameter:num}。現有 {k:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>No other row would rather join the splinter group, so it splits off with {n:,} {n:row|rows}, at height {diameter:num}. There are {k:,} clusters.</source>
      <translation>沒有其他列更靠近分裂組，於是它帶著 {n:,} 列在高度 {diameter:num} 處分出。現有 {k:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Split</source>
      <translation>分裂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>The widest cluster has diameter {diameter:num}. In it, row {name} is on average farthest from the others, and starts a splinter group.</source>
      <translation>最大的群集直徑為 {diameter:num}。其中列 {name} 與其他列的平均距離最遠，由它開始組成分裂組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Row {name} is on average nearer to the splinter group than to the rest, and joins it.</source>
      <translation>列 {name} 到分裂組的平均距離比到其餘列更近，於是加入分裂組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>{n:,} rows joined the splinter group in turn, each being on average nearer to it than to the rest.</source>
      <translation>{n:,} 列依次加入分裂組，它們到分裂組的平均距離都比到其餘列更近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Diameter</source>
      <translation>直徑</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Just moved</source>
      <translation>剛移動的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Start of the splinter group</source>
      <translation>分裂組的起點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>To the rest</source>
      <translation>到其餘列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>To splinter</source>
      <translation>到分裂組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Average distances</source>
      <translation>平均距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>DIANA</source>
      <translation>DIANA</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Splits the widest cluster, from the top down, into a tree that you can cut at any height.</source>
      <translation>自頂向下分裂直徑最大的群集，形成一棵可在任意高度切割的樹。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Start components</source>
      <translation>初始化成分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Expectation</source>
      <translation>期望（E 步）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Maximisation</source>
      <translation>最大化（M 步）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The components start as given. Otherwise their weights are equal, and their spread is the table's.</source>
      <translation>各成分依給定參數開始。未給定時，權重相等，共變異數取整張表的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Each component takes the mean, spread and weight of the rows, counted by their probabilities.</source>
      <translation>每個成分按各列的機率加權，重新計算平均值、離散程度和權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>BIC weighs fit against complexity, and is lowest with k = {k}.</source>
      <translation>BIC 權衡擬合程度與複雜度，在 k = {k} 時最低。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>On a sample of {n:,} rows, BIC is lowest with k = {k}.</source>
      <translation>在 {n:,} 列的樣本上，BIC 在 k = {k} 時最低。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Compare k</source>
      <translation>比較 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Each row gets a probability for each component. The log-likelihood is {likelihood:num}.</source>
      <translation>計算每列屬於各個成分的機率。對數概似為 {likelihood:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The rows get new probabilities. The log-likelihood rises by {gain:.3g} to {likelihood:num}.</source>
      <translation>各列得到新的機率。對數概似增加 {gain:.3g}，達到 {likelihood:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stopped at the limit of {n} {n:iteration|iterations}, with a log-likelihood of {likelihood:num} and BIC {bic:num}.</source>
      <translation>已達到 {n} 次迭代的上限，對數概似為 {likelihood:num}，BIC 為 {bic:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}. {narrow} {narrow:component was|components were} kept from collapsing onto a point or a line.</source>
      <translation>對數概似已穩定在 {likelihood:num}；BIC 為 {bic:num}。已阻止 {narrow} 個成分退化為一個點或一條線。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}.</source>
      <translation>對數概似已穩定在 {likelihood:num}；BIC 為 {bic:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Gaussian mixture</source>
      <translation>高斯混合模型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Finds stretched or overlapping clusters, and gives each row a probability for each.</source>
      <translation>找出拉長或相互重疊的群集，並給出每列屬於各群的機率。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Shape</source>
      <translation>形狀</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The shapes that the components may take. Simpler shapes need fewer rows.</source>
      <translation>各成分可以取的形狀。形狀越簡單，需要的列越少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Any ellipse</source>
      <translation>任意橢圓</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>One ellipse for all</source>
      <translation>共用一種橢圓</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Along the axes</source>
      <translation>與座標軸平行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Round</source>
      <translation>圓形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Compare k by BIC</source>
      <translation>用 BIC 比較 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>End with a plot of BIC for each k.</source>
      <translation>最後畫出各個 k 的 BIC。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>How the first components are chosen.</source>
      <translation>如何選擇初始成分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Best fit</source>
      <translation>最佳擬合</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>k-means</source>
      <translation>k-平均</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Random</source>
      <translation>隨機</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Tolerance</source>
      <translation>容差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stop when the log-likelihood gains less than this for each row.</source>
      <translation>平均每列的對數概似增量小於此值時停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Most iterations</source>
      <translation>迭代次數上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stop after this many iterations, even if the fit is still improving.</source>
      <translation>迭代這麼多次後停止，即使擬合仍在改善。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Start labels</source>
      <translation>初始標籤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The group in which each row starts.</source>
      <translation>每列開始時所在的組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Log-likelihood</source>
      <translation>對數概似</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/em.py" />
      <source>probability</source>
      <translation>機率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/em.py" />
      <source>probability_{n}</source>
      <translation>機率_{n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Weight</source>
      <translation>權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>One and two standard deviations</source>
      <translation>一倍和兩倍標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Weights and means</source>
      <translation>權重和平均數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Standard deviations</source>
      <translation>標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Covariances</source>
      <translation>共變異數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Mixed colour: shared between clusters</source>
      <translation>混合色：同時屬於多個群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Probability of each cluster</source>
      <translation>屬於各群的機率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>BIC (lower is better)</source>
      <translation>BIC（越低越好）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Clusters (k)</source>
      <translation>群數（k）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Click a row to use that k</source>
      <translation>點選一列即可使用該 k 值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Each k-means cluster lends a component its mean, spread and weight.</source>
      <translation>每個 k-平均群集為一個成分提供平均值、離散程度和權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Small groups of rows are merged into the first components, which fit better than k-means.</source>
      <translation>把若干小組的列合併成初始成分，其擬合優於 k-平均。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Each given group lends a component its mean, spread and weight.</source>
      <translation>每個給定的組為一個成分提供平均值、離散程度和權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>The rows nearest to each chosen row lend a component their mean, spread and weight.</source>
      <translation>離每個選定列最近的那些列為一個成分提供平均值、離散程度和權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>The rows nearest to each of some random rows lend a component their mean, spread and weight.</source>
      <translation>離每個隨機列最近的那些列為一個成分提供平均值、離散程度和權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>start_labels must be a list of {n:,} whole numbers or names, one for each row.</source>
      <translation>start_labels 必須是含 {n:,} 個整數或名稱的清單，每列一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>start_labels has {n} {n:group|groups}, but k is {k}. Make them equal.</source>
      <translation>start_labels 有 {n} 個組，而 k 為 {k}。請使兩者相等。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Start weights</source>
      <translation>初始權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>One for each component, such as 0.5, 0.3, 0.2 or 1/3, 2/3. With a typed start they are otherwise equal.</source>
      <translation>每個成分一個，如 0.5, 0.3, 0.2 或 1/3, 2/3。手動輸入起點而不填此項時，權重相等。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Start covariance</source>
      <translation>初始共變異數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>A variance, such as 0.1 for 0.1 I, or a matrix row by row: 2, 1; 1, 2. Give one for all, or one for each.</source>
      <translation>填變異數（如 0.1 表示 0.1 I），或逐列填矩陣：2, 1; 1, 2。可共用一個，也可每個成分各填一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Give {k} start {k:weight|weights} above 0, one for each component.</source>
      <translation>請給出 {k} 個大於 0 的初始權重，每個成分一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>The start covariance doesn't have the chosen shape. Change one of the two.</source>
      <translation>初始共變異數與所選形狀不符。請修改其中一項。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Give the start covariance as a variance or a {d} × {d} matrix: one for all, or one for each component.</source>
      <translation>初始共變異數應為變異數或 {d} × {d} 矩陣：共用一個，或每個成分各一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>A start covariance must be a variance above 0, or a symmetric, positive definite matrix.</source>
      <translation>初始共變異數必須是大於 0 的變異數，或對稱正定矩陣。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>HDBSCAN</source>
      <translation>HDBSCAN</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Finds clusters of any shape and of different densities, and how many there are, with no radius.</source>
      <translation>無需設定半徑，就能找出形狀任意、密度不同的群集，並決定群集的個數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Smallest cluster</source>
      <translation>最小的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>A group with fewer rows than this is no cluster.</source>
      <translation>列數少於此值的組不算作群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Minimum points</source>
      <translation>最少點數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Density is judged by the radius that holds this many rows, counting the row itself.</source>
      <translation>以恰好容納這麼多列（含該列自身）的半徑來衡量密度。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Clusters to keep</source>
      <translation>保留哪些群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>The branches that last longest, or the smallest ones, which never split.</source>
      <translation>保留持續最久的分支，或不再分裂的最小分支。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Most stable</source>
      <translation>最穩定的</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Finest</source>
      <translation>最細的</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/chart.py" />
      <source>Rows: a branch's area is its stability</source>
      <translation>列：分支的面積即其穩定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/chart.py" />
      <source>Density (1 ÷ distance)</source>
      <translation>密度（1 ÷ 距離）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Measure density</source>
      <translation>測量密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>A row's core distance is the radius that holds {n:,} {n:row|rows}, counting itself. It is small where rows are dense.</source>
      <translation>一列的核心距離是恰好容納 {n:,} 列（含自身）的半徑。越密集的地方，它越小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The shortest links that join all rows make a tree. A link counts as at least the core distance of either end, so stray rows can't bridge two groups.</source>
      <translation>用最短的連線把所有列連成一棵樹。連線的長度至少以兩端的核心距離計，因此零散的列不會把兩組連在一起。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Link the rows</source>
      <translation>連接各列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Cut longest links</source>
      <translation>剪斷最長連線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The rows never split into two groups of at least {n:,}, so every row is noise. They may be one group; if not, lower the smallest cluster.</source>
      <translation>這些列始終沒有分成各有至少 {n:,} 列的兩組，因此全部算作雜訊。它們可能本來就是一組；否則請調低「最小的群集」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The {k:,} branches that never split are the clusters. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>不再分裂的 {k:,} 個分支就是各個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>A branch is kept whole if it is more stable than its parts together. That gives {k:,} clusters, and {noise:,} {noise:row is|rows are} noise.</source>
      <translation>分支若比它的各部分之和更穩定，就整體保留。由此得到 {k:,} 個群集，{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Choose clusters</source>
      <translation>選出各群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>With every link of {level:num} or more cut, {k:,} groups of at least {n:,} rows are left.</source>
      <translation>剪斷所有不短於 {level:num} 的連線後，剩下 {k:,} 個至少有 {n:,} 列的組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Cutting the links down to {level:num} splits a group into {one:,} and {other:,} rows. Pieces of fewer than {n:,} rows only fall away.</source>
      <translation>連線剪到 {level:num} 時，一個組分成了 {one:,} 列和 {other:,} 列兩部分。不足 {n:,} 列的碎片只是脫落。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distances</source>
      <translation>核心距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distances of the first rows</source>
      <translation>前若干列的核心距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distance</source>
      <translation>核心距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core 1</source>
      <translation>核心 1</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core 2</source>
      <translation>核心 2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The longest links, each the largest of three distances</source>
      <translation>最長的連線，每條取三個距離中的最大者</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Just cut</source>
      <translation>剛剪斷的連線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Groups at this distance</source>
      <translation>此距離下的各組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Part of {n}</source>
      <translation>屬於群集 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Branch</source>
      <translation>分支</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Of its parts</source>
      <translation>各部分之和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Branches, largest first</source>
      <translation>各分支，由大到小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Weighted</source>
      <translation>加權</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>k-means++</source>
      <translation>k-means++</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Manual</source>
      <translation>手動</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Finds k round clusters of similar spread, and is quick on any size of table.</source>
      <translation>找出 k 個分散程度相近的圓形群集，對任何大小的表格都很快。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>How the first centres are chosen. Unless you choose, the weighted start is followed by Improve.</source>
      <translation>初始質心的選法。若不指定，則先用加權起點，再加以改進。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Stop after this many iterations, even if points are still changing cluster.</source>
      <translation>迭代這麼多次後停止，即使仍有點在換群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Improve</source>
      <translation>改進</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>After converging, go on to look for a lower SSE by moving centres to where they are needed.</source>
      <translation>收斂後繼續把質心移到需要的地方，尋找更低的誤差平方和。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Improve on every row</source>
      <translation>用全部列改進</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>On a large table, Improve searches a sample. Searching every row takes several times as long.</source>
      <translation>表格很大時，「改進」只在樣本中搜尋。搜尋全部列要多花幾倍的時間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Move centres to</source>
      <translation>質心移到</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>With the Manhattan distance, medians give the least total distance, and outliers pull them less.</source>
      <translation>使用曼哈頓距離時，中位數使總距離最小，受離群值的影響也較小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Means</source>
      <translation>平均數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Medians</source>
      <translation>中位數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/start.py" />
      <source>A manual start needs a row or a centre for each cluster. Choose them, or another start.</source>
      <translation>手動初始化需要為每個群集指定一列或一個質心。請指定它們，或換一種初始化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Choose centres</source>
      <translation>選擇質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Assign points</source>
      <translation>分配點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Move centres</source>
      <translation>移動質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>The centres were put where you chose.</source>
      <translation>質心已放到您選定的位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Moving centres elsewhere found no lower SSE, so nothing changed.</source>
      <translation>把質心移到別處未能降低誤差平方和，因此沒有改動。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Medians go with the Manhattan distance. Choose that, or means.</source>
      <translation>中位數需要搭配曼哈頓距離。請改用曼哈頓距離，或改用平均數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Moved {n} {n:centre|centres} from where {n:it was|they were} least needed into the loosest {n:cluster|clusters}, and let all settle. SSE fell from {before:num} to {after:num}.</source>
      <translation>把 {n} 個質心從最不需要的地方移入最鬆散的群集，再迭代至穩定。誤差平方和從 {before:num} 降到 {after:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Shifted the centres, and let them settle. SSE fell from {before:num} to {after:num}.</source>
      <translation>微調質心，再迭代至穩定。誤差平方和從 {before:num} 降到 {after:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Improve: {sentence}</source>
      <translation>改進：{sentence}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each point joined its nearest centre.</source>
      <translation>每個點都歸入最近的質心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>No point changed cluster: converged after {n} {n:iteration|iterations}.</source>
      <translation>沒有點換群：迭代 {n} 次後收斂。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Stopped at the limit of {n:,} {n:iteration|iterations}, without converging. Raise the limit to go on.</source>
      <translation>已達到 {n:,} 次迭代的上限，尚未收斂。提高上限即可繼續。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each point joined its nearest centre: {n:,} {n:point|points} changed cluster.</source>
      <translation>每個點都歸入最近的質心：{n:,} 個點換了群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the median of its points, column by column.</source>
      <translation>每個質心逐欄移到了所屬各點的中位數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the mean direction of its points.</source>
      <translation>每個質心移到了所屬各點的平均方向。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the mean of its points.</source>
      <translation>每個質心都移到所屬各點的平均值處。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>{n:Cluster|Clusters} {clusters} had emptied, and took the {n:point|points} farthest from {n:its centre|their centres} ({rows}). Each centre then moved to the mean of its points.</source>
      <translation>群集 {clusters} 變空，於是取走了離各自質心最遠的點（{rows}）。隨後每個質心都移到所屬各點的平均值處。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the {k} given {k:centre|centres}.</source>
      <translation>從給定的 {k} 個質心開始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the chosen {k:row|rows}: {rows}.</source>
      <translation>從選定的列開始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from {k} {k:row|rows} drawn at random with seed {seed}: {rows}.</source>
      <translation>從隨機抽取的 {k} 列開始（隨機種子 {seed}）：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from {k} {k:row|rows} drawn by k-means++, which favours points far apart, with seed {seed}: {rows}.</source>
      <translation>從 k-means++ 抽取的 {k} 列開始，它偏向相距較遠的點（隨機種子 {seed}）：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the row with the lowest weighted score: {rows}.</source>
      <translation>從加權得分最低的列開始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>All weighted scores are equal, so started from rows as far apart as possible: {rows}.</source>
      <translation>所有加權得分都相等，因此從彼此盡量遠的列開始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the rows with the lowest and the highest weighted score: {rows}.</source>
      <translation>從加權得分最低和最高的兩列開始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the rows with the lowest and the highest weighted score, and {n} more, each the farthest from those already chosen: {rows}.</source>
      <translation>從加權得分最低和最高的兩列，以及依次離已選各列最遠的另外 {n} 列開始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>First centres</source>
      <translation>初始質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Distance to each centre</source>
      <translation>到各質心的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Scaled distance to each centre</source>
      <translation>縮放後到各質心的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title}: {distance}</source>
      <translation>{title}：{distance}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Centre {n}</source>
      <translation>質心 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{sentence} A tie: {rows} {n:is|are} equally near to two centres, and {n:takes|take} the lower number.</source>
      <translation>{sentence}出現並列：{rows} 到兩個質心的距離相等，歸入編號較小的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>New medians</source>
      <translation>新的中位數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>New means</source>
      <translation>新的平均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Points</source>
      <translation>點數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Taken by an empty cluster</source>
      <translation>被空群集取走</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>median of {values}</source>
      <translation>{values} 的中位數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>    {column}: {sum} = {result}</source>
      <translation>    {column}：{sum} = {result}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Improved centres</source>
      <translation>改進後的質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Least needed here</source>
      <translation>此處最不需要質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Weighted values: value × column maximum ÷ column sum, with negative columns shifted to start at 0</source>
      <translation>加權值：數值 × 欄最大值 ÷ 欄總和（含負數的欄先平移到從 0 開始）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Weighted values: value × column maximum ÷ column sum</source>
      <translation>加權值：數值 × 欄最大值 ÷ 欄總和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title}, after scaling</source>
      <translation>{title}（縮放後）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title} (the first {n} of {total:,} rows, and chosen ones)</source>
      <translation>{title}（{total:,} 列中的前 {n} 列，以及選定的列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Their sum</source>
      <translation>合計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Centre</source>
      <translation>質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Choose a medoid</source>
      <translation>選擇一個中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>The chosen rows are the medoids. The total distance is {cost:num}.</source>
      <translation>選定的列就是中心點。總距離為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Row {row} is the first medoid: its total distance to all rows, {cost:num}, is least.</source>
      <translation>列 {row} 是第一個中心點：它到所有列的總距離最小，為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Row {row} is medoid {number}: it lowers the total distance most, to {cost:num}.</source>
      <translation>列 {row} 是第 {number} 個中心點：它使總距離下降最多，降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>The best swap makes row {new} the medoid of cluster {cluster} in place of row {old}. The total distance falls from {was:num} to {cost:num}.</source>
      <translation>最佳的交換是讓列 {new} 取代列 {old} 成為群集 {cluster} 的中心點。總距離從 {was:num} 降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>{n} more swaps lower the total distance to {cost:num}.</source>
      <translation>又交換了 {n} 次，總距離降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>No swap of a medoid for another row lowers the total distance of {cost:num}.</source>
      <translation>把任何中心點換成其他列，都不能使總距離低於 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Try all swaps</source>
      <translation>嘗試所有交換</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>k-medoids (PAM)</source>
      <translation>k-中心點（PAM）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Like k-means, but each centre is a real row, and outliers pull it less.</source>
      <translation>類似 k-平均，但每個中心都是真實的一列，受離群值的影響較小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>New medoid</source>
      <translation>新中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>For {row}</source>
      <translation>替換 {row}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>Total distance after each swap (before it, {cost})</source>
      <translation>每種交換後的總距離（交換前為 {cost}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>{sentence} A tie: {n} swaps are equally good, and the first is taken.</source>
      <translation>{sentence}出現並列：{n} 種交換同樣好，取第一種。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Choose prototypes</source>
      <translation>選擇原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Update prototypes</source>
      <translation>更新原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>The first prototypes are these rows: {rows}.</source>
      <translation>初始原型是這些列：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>{k} rows are the first prototypes.</source>
      <translation>{k} 列被選為初始原型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each prototype takes its cluster's means and commonest categories. {n} {n:category|categories} changed.</source>
      <translation>每個原型取所在群集的平均值和最常見的類別。{n} 個類別發生了變化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>No row changed cluster, so the run has converged with a cost of {cost:num}.</source>
      <translation>沒有列換群，因此已收斂，代價為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Stopped at the limit of {number} {number:iteration|iterations}, with rows still moving.</source>
      <translation>已達到 {number} 次迭代的上限，仍有列在移動。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each row joins its cheapest prototype; {empty} empty {empty:cluster takes|clusters take} the costliest {empty:row|rows}. The cost is {cost:num}.</source>
      <translation>每列歸入代價最小的原型；{empty} 個空群集取走代價最大的列。代價為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each row joins the prototype that costs it least. The cost is {cost:num}.</source>
      <translation>每列歸入代價最小的原型。代價為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>{n:,} {n:row changes|rows change} to a cheaper prototype. The cost is {cost:num}.</source>
      <translation>{n:,} 列換到了代價更小的原型。代價為 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Prototypes</source>
      <translation>原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Prototype {n}</source>
      <translation>原型 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Squared distance + unlike categories × γ, with γ = {gamma:num}</source>
      <translation>距離的平方 + 不同的類別數 × γ，其中 γ = {gamma:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Placed by its categories</source>
      <translation>由類別決定歸屬</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>k-prototypes</source>
      <translation>k-原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>k-means for tables that mix numbers with categories.</source>
      <translation>適用於數字與類別混合的表格的 k-平均。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Category weight (γ)</source>
      <translation>類別權重（γ）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>What one unlike category adds to the squared distance.</source>
      <translation>每有一個類別不同，距離的平方增加多少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Cost</source>
      <translation>代價</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Find valleys</source>
      <translation>尋找低谷</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>One cut finds clusters of one density, as DBSCAN does. Steep slopes can find clusters of several.</source>
      <translation>一條切割線與 DBSCAN 一樣，只能找到一種密度的群集。陡坡則能找到多種密度的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Below a cut</source>
      <translation>切割線以下</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Between steep slopes</source>
      <translation>陡坡之間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Steepness (xi)</source>
      <translation>陡度（xi）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>The share by which one bar must be lower than its neighbour for the slope to count as steep.</source>
      <translation>一根柱比相鄰的柱低多大比例才算陡坡。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>A valley with fewer rows than this is no cluster.</source>
      <translation>列數少於此值的低谷不算群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>OPTICS</source>
      <translation>OPTICS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Orders the rows so that one plot shows the dense clusters at every radius.</source>
      <translation>為各列排序，使一張圖就能顯示各種半徑下的稠密群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Visit nearest</source>
      <translation>走訪最近的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Cut at {eps:num}, the plot has {k:,} {k:valley|valleys}, each a cluster. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>在 {eps:num} 處切割，圖中有 {k:,} 個低谷，各為一個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The plot has {k:,} {k:valley|valleys} between steep slopes, each a cluster. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>圖中陡坡之間有 {k:,} 個低谷，各為一個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The walk starts at row {name}. It has {n:,} {n:row|rows} within {core:num}, its core distance.</source>
      <translation>從列 {name} 開始走訪。它的核心距離 {core:num} 範圍內有 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Row {name} is next, as the easiest to reach: {reach:num} from row {source}.</source>
      <translation>下一個是最易到達的列 {name}：從列 {source} 出發的可達距離為 {reach:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Visited {n:,} more rows, always the easiest to reach. The highest reachability was {reach:num}.</source>
      <translation>又走訪了 {n:,} 列，每次都選最易到達的。最大的可達距離為 {reach:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Latest row</source>
      <translation>最新走訪的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The latest visits</source>
      <translation>最近幾次走訪</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Order</source>
      <translation>順序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Reachability</source>
      <translation>可達距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Undefined</source>
      <translation>未定義</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Rows, in the order of the visits</source>
      <translation>按走訪順序排列的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Lay the mesh</source>
      <translation>鋪設網格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map unit</source>
      <translation>神經元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Rows won by each unit</source>
      <translation>各神經元贏得的列數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Cluster of each unit</source>
      <translation>各神經元所屬的群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>The start has {n} {n:row|rows}, but the map is {width} × {height}. Choose one row for each unit.</source>
      <translation>起點有 {n} 列，而映射為 {width} × {height}。請為每個神經元選擇一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units starts on the chosen rows.</source>
      <translation>{width} × {height} 個神經元的網格從選定的列開始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units starts tangled, on random rows.</source>
      <translation>{width} × {height} 個神經元的網格從隨機的列開始，彼此纏繞。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units is laid along the data's two main directions.</source>
      <translation>{width} × {height} 個神經元的網格沿資料的兩個主方向鋪開。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>The map has fewer units than the {k} clusters asked for. Enlarge it, or lower k.</source>
      <translation>神經元少於所要求的 {k} 個群集。請擴大映射或降低 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Epoch {n} of {epochs}: each unit moves to the mean of the rows won by it and its neighbours, with a radius of {radius:.3g}. A row is now {error:num} from its unit on average.</source>
      <translation>第 {n} 輪（共 {epochs} 輪）：每個神經元移到它和鄰居贏得的各列的平均值處，半徑為 {radius:.3g}。現在各列到所屬神經元的平均距離為 {error:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Train an epoch</source>
      <translation>訓練一輪</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>k-means groups the units into {k} {k:cluster|clusters}, and each row follows its unit.</source>
      <translation>k-平均把神經元分為 {k} 個群集，每列跟隨所屬的神經元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Only {n} {n:unit wins|units win} any rows, too few for {k} clusters. Enlarge the map or lower the radius.</source>
      <translation>只有 {n} 個神經元贏得了列，不夠分成 {k} 個群集。請擴大映射或減小半徑。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Group the units</source>
      <translation>為神經元分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Self-organising map</source>
      <translation>自組織映射圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Drapes a flat mesh over the data, so that neighbouring units hold similar rows.</source>
      <translation>把一張平面網格鋪在資料上，使相鄰的神經元對應相似的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map width</source>
      <translation>映射寬度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many units the map has across.</source>
      <translation>映射橫向有多少個神經元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map height</source>
      <translation>映射高度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many units the map has down.</source>
      <translation>映射縱向有多少個神經元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Where the units lie at first.</source>
      <translation>神經元最初的位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Flat</source>
      <translation>平鋪</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Epochs</source>
      <translation>訓練輪數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many passes over the rows.</source>
      <translation>把所有列掃描多少遍。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Neighbourhood</source>
      <translation>鄰域函數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A winning unit pulls its neighbours less with distance, or equally within a square.</source>
      <translation>獲勝神經元對鄰居的拉力隨距離減弱，或在一個正方形內都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Gaussian</source>
      <translation>高斯</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Bubble</source>
      <translation>氣泡</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>First radius</source>
      <translation>初始半徑</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How far across the map a unit pulls in the first epoch, in units.</source>
      <translation>第一輪中，一個神經元在映射上能拉動多遠的鄰居（以神經元個數計）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Last radius</source>
      <translation>最終半徑</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How far a unit pulls in the last epoch. It is never more than the first radius.</source>
      <translation>最後一輪中，一個神經元能拉動多遠的鄰居。不會大於初始半徑。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Mean distance to unit</source>
      <translation>到神經元的平均距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Build the cells</source>
      <translation>建立網格單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Relevant</source>
      <translation>相關</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>({place})</source>
      <translation>（{place}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cell</source>
      <translation>網格單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cells examined: mean ± standard deviation (least to most)</source>
      <translation>已考察的網格單元：平均值 ± 標準差（最小值至最大值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>{mean} ± {sd} ({low} to {high})</source>
      <translation>{mean} ± {sd}（{low} 至 {high}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>The rows are summed up in {levels} {levels:level|levels} of cells. The top cell holds all {n:,}; a cell is relevant if it holds at least {threshold:,}.</source>
      <translation>各列彙總為 {levels} 層網格單元。頂層單元含全部 {n:,} 列；至少含 {threshold:,} 列的單元是相關的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Level {level} of {levels}: {opened:,} relevant {opened:cell is|cells are} opened, and {relevant:,} of the cells inside {relevant:holds|hold} enough rows to be relevant.</source>
      <translation>第 {level} 層（共 {levels} 層）：展開了 {opened:,} 個相關單元，其內部有 {relevant:,} 個單元的列數足夠，也是相關的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Open cells</source>
      <translation>展開網格單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>STING</source>
      <translation>STING</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Finds dense regions of any shape by opening ever finer cells, only where there are enough rows.</source>
      <translation>只在列數足夠的地方逐層展開更細的網格單元，找出任意形狀的稠密區域。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cells along a column</source>
      <translation>每欄的單元數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>How fine the bottom level is. Finer cells part close clusters, but may break thin ones.</source>
      <translation>最底層有多細。單元越細越能分開相近的群集，但可能切斷細長的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Rows in a dense cell</source>
      <translation>稠密單元的列數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>The fewest rows that make a cell relevant.</source>
      <translation>一個單元至少含多少列才算相關。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Count in cells</source>
      <translation>按網格計數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The rows are counted in a grid of {side:,} {side:cell|cells} along each column; {n:,} {n:cell is|cells are} occupied.</source>
      <translation>在每欄 {side:,} 個單元的網格中統計列數；{n:,} 個單元非空。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transform {level} of {levels}: the wavelet's filter smooths the counts, and cells double in width.</source>
      <translation>第 {level} 次變換（共 {levels} 次）：小波濾波器使計數平滑，單元寬度加倍。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transform</source>
      <translation>變換</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>{n:,} transformed {n:cell reaches|cells reach} the threshold of {threshold:num}. Rows elsewhere are noise.</source>
      <translation>{n:,} 個變換後的單元達到門檻值 {threshold:num}。其他位置的列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Keep dense cells</source>
      <translation>保留稠密單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Cells, densest first</source>
      <translation>網格單元，最稠密的在前</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>WaveCluster</source>
      <translation>WaveCluster</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Treats the rows as a picture, blurs the noise away, and finds clusters of any shape.</source>
      <translation>把各列看作一幅影像，濾去雜訊，找出任意形狀的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>How fine the grid is before the transform.</source>
      <translation>變換之前的網格有多細。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The smoothed count that a transformed cell must reach.</source>
      <translation>變換後的單元必須達到的平滑計數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transforms</source>
      <translation>變換次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Each one halves the grid, for coarser clusters.</source>
      <translation>每變換一次，網格數減半，得到更粗的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Wavelet</source>
      <translation>小波</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The filter that smooths the counts.</source>
      <translation>用來平滑計數的濾波器。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Hat (reverse CDF 2,2)</source>
      <translation>帽形（反向 CDF 2,2）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>CDF 2,2</source>
      <translation>CDF 2,2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Daubechies 2</source>
      <translation>Daubechies 2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Haar</source>
      <translation>Haar</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/transform.py" />
      <source>The transformed grid is too large. Use fewer cells or columns, or the Haar wavelet.</source>
      <translation>變換後的網格太大。請減少網格單元或欄，或改用 Haar 小波。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/model.py" />
      <source>The new rows have {given} {given:column|columns}, but the clusters were found in {n}.</source>
      <translation>新資料有 {given} 欄，而分群時用了 {n} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/preparing.py" />
      <source>Column {name} has no value in any row that is clustered. Leave it out.</source>
      <translation>參與分群的各列在「{name}」欄都沒有數值。請不要使用該欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} has no setting {name}. Its settings are {names}.</source>
      <translation>{method} 沒有 {name} 這項設定。它的設定有：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>With text columns, k can be chosen only by the Gower distance. Give a number.</source>
      <translation>有文字欄時，只有用 Gower 距離才能自動選擇 k。請給出一個數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}.</source>
      <translation>{method} 最多處理 {rows:,} 列、{columns:,} 欄；此表格有 {n:,} 列、{d:,} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}. Try {other}.</source>
      <translation>{method} 最多處理 {rows:,} 列、{columns:,} 欄；此表格有 {n:,} 列、{d:,} 欄。請試試 {other}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} would take about {time} on this table. Try {other}, or turn on “{insist}” (insist=yes).</source>
      <translation>{method} 處理這張表大約需要 {time}。請改用 {other}，或開啟「{insist}」（insist=yes）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} would take about {time} on this table. Use fewer rows, or turn on “{insist}” (insist=yes).</source>
      <translation>{method} 處理這張表大約需要 {time}。請減少列數，或開啟「{insist}」（insist=yes）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/run.py" />
      <source>This run can't be continued from step {n}.</source>
      <translation>本次執行無法從第 {n} 步繼續。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>None</source>
      <translation>無</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Logarithms, then standardise</source>
      <translation>取對數後標準化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Range 0 to 1</source>
      <translation>縮放到 0 至 1</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>scale must be one of {choices}, not {value}.</source>
      <translation>scale 必須是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be a number, not {value}.</source>
      <translation>{name} 必須是數字，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be a whole number, not {value}.</source>
      <translation>{name} 必須是整數，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be more than {limit:num}, not {value}.</source>
      <translation>{name} 必須大於 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be at least {limit:num}, not {value}.</source>
      <translation>{name} 至少為 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be at most {limit:num}, not {value}.</source>
      <translation>{name} 至多為 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>How many clusters to find.</source>
      <translation>要找出多少個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Seed</source>
      <translation>隨機種子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The same seed gives the same random choices.</source>
      <translation>相同的種子給出相同的隨機選擇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Run however long</source>
      <translation>不限執行時間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Run even if that is likely to take more than ten minutes.</source>
      <translation>即使可能超過十分鐘也照樣執行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Start rows</source>
      <translation>初始列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The rows to start from, one for each cluster.</source>
      <translation>作為起點的列，每群一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Start centres</source>
      <translation>初始質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The centres to start from, one for each cluster.</source>
      <translation>作為起點的質心，每群一個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>Cut height</source>
      <translation>切割高度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>Cut the dendrogram at this height, in place of asking for k clusters. You can also drag the cut.</source>
      <translation>在此高度切割樹狀圖，而不指定群數 k。也可以直接拖曳切割線。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>The top {n:,} branches</source>
      <translation>最上層的 {n:,} 個分支</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>Radius (eps)</source>
      <translation>半徑（eps）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>Rows within this distance of each other are neighbours. You can also drag the level on the chart.</source>
      <translation>彼此距離在此範圍內的列互為鄰居。也可以在圖上拖曳水平線。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>A row is a core point if at least this many rows, counting itself, lie within the radius.</source>
      <translation>若某列的半徑範圍內至少有這麼多列（含自身），它就是核心點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>min_points is {least:,}, but there {n:is|are} only {n:,} {n:row|rows}. Lower it or add points.</source>
      <translation>min_points 為 {least:,}，但只有 {n:,} 列。請降低它或新增點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/cells.py" />
      <source>{side:,} cells along each of {d} columns are too many to count. Use fewer cells or columns.</source>
      <translation>{d} 欄中每欄各分 {side:,} 個網格單元，數量太多，無法統計。請減少網格單元或欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Drop small groups</source>
      <translation>去掉過小的組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>A cluster needs at least {least:,} rows. {n:,} smaller {n:group is|groups are} dropped, which leaves {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>一個群集至少要有 {least:,} 列。去掉 {n:,} 個過小的組後，剩下 {k:,} 個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Cells that touch form {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>相鄰的網格單元構成 {k:,} 個群集。{noise:,} 列是雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>No group of cells holds enough rows, so all are noise. Use fewer cells or a lower threshold.</source>
      <translation>沒有一組網格單元含有足夠的列，因此全部是雜訊。請減少網格單元或降低門檻值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Connect cells</source>
      <translation>連接網格單元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Cells</source>
      <translation>內容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/tuning.py" />
      <source>A group of cells with fewer rows than this counts as noise.</source>
      <translation>列數少於此值的一組網格單元算作雜訊。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Total distance</source>
      <translation>總距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Swap a medoid</source>
      <translation>交換中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>1: to another</source>
      <translation>1：改歸其他中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 1: lost its medoid, joins another</source>
      <translation>情形 1：失去原中心點，加入另一個</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>2: to the new one</source>
      <translation>2：改歸新中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 2: lost its medoid, joins the new one</source>
      <translation>情形 2：失去原中心點，加入新中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>3: stays</source>
      <translation>3：不變</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 3: stays with its medoid</source>
      <translation>情形 3：留在原中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>4: drawn away</source>
      <translation>4：被新中心點吸引</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 4: leaves its medoid for the new one</source>
      <translation>情形 4：離開原中心點，加入新中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Medoids</source>
      <translation>中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Medoid</source>
      <translation>中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Total distance = {sum} = {cost}</source>
      <translation>總距離 = {sum} = {cost}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>All rows</source>
      <translation>所有列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Former medoid</source>
      <translation>原中心點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case</source>
      <translation>情形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Change</source>
      <translation>變化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>What the swap does to the total distance</source>
      <translation>這次交換對總距離的影響</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/step.py" />
      <source>SSE</source>
      <translation>誤差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>{column}: {value}</source>
      <translation>{column}：{value}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>The columns are scaled. To work by hand from the table, set Scaling to None in the settings.</source>
      <translation>各欄已經過縮放。若要直接依表中數值手算，請在設定中把「縮放」改為「無」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict works with k-means, PAM, DBSCAN and AGNES (except Genie). Choose one of these.</source>
      <translation>預測模式適用於 k-平均、PAM、DBSCAN 和 AGNES（Genie 除外）。請選擇其中一種。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict is for a table that can be worked by hand: at most {rows} rows and {columns} columns of numbers.</source>
      <translation>預測模式用於可以手算的小表格：最多 {rows} 列、{columns} 個數值欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict takes at most {n} centres. Lower k.</source>
      <translation>預測模式最多支援 {n} 個群集。請減小 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/agnes.py" />
      <source>Which two clusters merge next?</source>
      <translation>接下來哪兩個群集合併？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Centre {n}: {place}</source>
      <translation>質心 {n}：{place}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which centre does each point join?</source>
      <translation>每個點歸入哪個質心？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>to {n}: {working}</source>
      <translation>到 {n}：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} is nearest to {n}.</source>
      <translation>{name} 離 {n} 最近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Centre {n} goes to {place}.</source>
      <translation>質心 {n} 移到 {place}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Cluster {n}: {rows}</source>
      <translation>群集 {n}：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Where does each centre go?</source>
      <translation>每個質心移到哪裡？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which medoid does each point join?</source>
      <translation>每個點歸入哪個中心點？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Medoid {n}: {name}</source>
      <translation>中心點 {n}：{name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>with {medoids}, the total distance is {terms} = {total}</source>
      <translation>以 {medoids} 為中心點，總距離為 {terms} = {total}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which point becomes medoid {n}?</source>
      <translation>哪個點成為第 {n} 個中心點？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} out</source>
      <translation>換下 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} in</source>
      <translation>換上 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>No swap</source>
      <translation>不交換</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which swap lowers the total distance most? Pick the medoid that leaves and the point that comes in.</source>
      <translation>哪次交換使總距離下降最多？請選出換下的中心點和換上的點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is core: it has {n} {n:point|points} within {eps} ({names}).</source>
      <translation>{name} 是核心點：半徑 {eps} 內有 {n} 個點（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is not core: it has only {n} {n:point|points} within {eps} ({names}).</source>
      <translation>{name} 不是核心點：半徑 {eps} 內只有 {n} 個點（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>A core point has at least {least} {least:point|points} within {eps}, counting itself.</source>
      <translation>核心點在半徑 {eps} 內至少有 {least} 個點（含自身）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>Which points are core?</source>
      <translation>哪些點是核心點？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} joins: {working}</source>
      <translation>{name} 加入：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is out of reach: {working}</source>
      <translation>{name} 不在鄰域內：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>The core point {name} starts a cluster. Which points does it add, in this step?</source>
      <translation>從核心點 {name} 開始一個新群集。這一步它帶入哪些點？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is a core point too. Which points does it add to the cluster?</source>
      <translation>{name} 也是核心點。它又帶入哪些點？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>A core point brings in every point within {eps} that is in no cluster yet.</source>
      <translation>核心點會帶入半徑 {eps} 內所有尚未歸入群集的點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by {name}, with the Manhattan distance. Write out the table of distances. Merge the two nearest clusters until two are left, and give each merge with its distance.</source>
      <translation>用{name}法和曼哈頓距離對下列各點分群。寫出距離矩陣，每次合併最近的兩個群集，直到剩下兩個群集，並寫出每次合併及其距離。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>AGNES, {name}</source>
      <translation>AGNES（{name}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by k-means, with k = 2 and the Euclidean distance. In each iteration, give the distances to two decimals, the clusters and the new centres. Stop when no point changes cluster.</source>
      <translation>用 k-平均演算法（k = 2，歐氏距離）對下列各點分群。寫出每次迭代的距離（取到小數第二位）、各群集成員和新的質心，直到沒有點改變所屬的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by PAM, with k = 2 and the Manhattan distance. Give the clusters and their total distance. Then make the swap that lowers it most, again and again, until no swap lowers it.</source>
      <translation>用 PAM 演算法（k = 2，曼哈頓距離）對下列各點分群。寫出各群集成員和總距離，然後反覆執行使總距離下降最多的交換，直到任何交換都不能使其下降。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>single linkage</source>
      <translation>單一連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>complete linkage</source>
      <translation>完全連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>average linkage</source>
      <translation>平均連結</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by DBSCAN, with the Euclidean distance, eps = {eps} and at least {least} points, counting the point itself. Say which points are core, border and noise, and give the clusters.</source>
      <translation>用 DBSCAN 演算法對下列各點分群：歐氏距離，eps = {eps}，最少點數為 {least}（含該點自身）。指出核心點、邊界點和雜訊，並寫出各群集成員。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>A set has from 1 to {most} exercises, not {n}.</source>
      <translation>一套習題須有 1 至 {most} 題，不能是 {n} 題。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>Yours: {working}</source>
      <translation>你的答案：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>The least: {working}</source>
      <translation>最小的是：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>There was a tie, and your choice is as good as the one that the run goes on with.</source>
      <translation>這一步出現並列，你的選擇與程式接下來採用的同樣正確。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>“{text}” is not a number or a fraction.</source>
      <translation>「{text}」不是數字或分數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>It has a header but no rows beneath it.</source>
      <translation>檔案只有標題列，下面沒有資料列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>It is empty.</source>
      <translation>檔案是空的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>Line {line:,} does not have one value for each of the {n:,} columns. Correct it or, if the file was cut short, save it again.</source>
      <translation>第 {line:,} 列的數值與 {n:,} 欄對不上。請更正；如果檔案不完整，請重新儲存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-8</source>
      <translation>UTF-8</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Simplified Chinese (GBK)</source>
      <translation>簡體中文（GBK）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>繁體中文（Big5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>日文（Shift JIS）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Korean</source>
      <translation>韓文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Western European</source>
      <translation>西歐</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Central European</source>
      <translation>中歐</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Baltic</source>
      <translation>波羅的海語言</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Turkish</source>
      <translation>土耳其文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Greek</source>
      <translation>希臘文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Cyrillic</source>
      <translation>西里爾文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Cyrillic (KOI8-R)</source>
      <translation>西里爾文（KOI8-R）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Hebrew</source>
      <translation>希伯來文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Arabic</source>
      <translation>阿拉伯文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Thai</source>
      <translation>泰文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16</source>
      <translation>UTF-16</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16, little-endian</source>
      <translation>UTF-16，小端序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16, big-endian</source>
      <translation>UTF-16，大端序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Its text can be read in more than one way: {readings}. Choose the encoding that reads rightly.</source>
      <translation>其中的文字有幾種讀法：{readings}。請選擇顯示正確的編碼。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Line {line:,} has a character that is not valid {encoding}. Correct it or, if the file was cut short, save it again. Otherwise choose the encoding.</source>
      <translation>第 {line:,} 列有不符合 {encoding} 編碼的字元。請更正；如果檔案不完整，請重新儲存；否則請另選編碼。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>There is no encoding {name}. Try one of {names}.</source>
      <translation>沒有 {name} 這種編碼。請試試 {names} 之一。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>It is a web page or a document, not a table. Open it in a spreadsheet program and save it as xlsx or CSV.</source>
      <translation>這是網頁或文件，不是表格。請用試算表程式開啟，再另存為 xlsx 或 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>The separator must be one character, and not a quotation mark or a line end.</source>
      <translation>分隔符號必須是單個字元，且不能是引號或換行符號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>Several tabs in a row were read as one.</source>
      <translation>連續的多個定位字元已當成一個讀取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>It has a line of millions of characters, so it is not a table that can be read.</source>
      <translation>其中有一段長達數百萬個字元而沒有換行，不是可以讀取的表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>Row {row} has a quotation mark that is never closed, or an enormous cell. Correct it or, if the file was cut short, save it again.</source>
      <translation>第 {row} 列有未閉合的引號，或有過大的儲存格。請更正；如果檔案不完整，請重新儲存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>{n:,} labelled {n:item is|items are} read as numbers, such as {name}.</source>
      <translation>{n:,} 個帶數值標籤的題項已當成數值讀取，例如 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>Its text is not in the encoding expected. Choose one.</source>
      <translation>其中的文字與預期的編碼不符。請選擇編碼。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>It is damaged or cut short. Save or download it again.</source>
      <translation>檔案已損毀或不完整。請重新儲存或下載。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Comma</source>
      <translation>逗號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Semicolon</source>
      <translation>分號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Tab</source>
      <translation>定位字元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Vertical bar</source>
      <translation>直線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Full-width comma</source>
      <translation>全形逗號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>None (one column)</source>
      <translation>無（只有一欄）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>It is not clear what separates its cells. Choose the separator.</source>
      <translation>無法確定儲存格之間用什麼分隔。請指定分隔符號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>{line} may be one number with a comma in it, or separate cells. Choose the separator, or add a header.</source>
      <translation>{line} 可能是一個帶逗號的數字，也可能是幾個儲存格。請指定分隔符號，或加上標題列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>There is no sheet {name}. The sheets are {names}.</source>
      <translation>沒有「{name}」這個工作表。現有的工作表是：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>It is protected by a password. Save a copy without one.</source>
      <translation>檔案有密碼保護。請另存一份不帶密碼的副本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>Cell {cells} of sheet {name} is formatted as a time, but holds a number too large for one. Format it as a number or as text.</source>
      <translation>工作表 {name} 的儲存格 {cells} 設成了時間格式，但其中的數字太大。請改為數值或文字格式。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/body.py" />
      <source>It ends in the middle of row {row}, so it seems to be cut short. Save it again, or complete that row.</source>
      <translation>檔案在第 {row} 列中途結束，似乎不完整。請重新儲存，或補全該列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/body.py" />
      <source>Row {row} has more cells than the header, so its numbers may be in the wrong columns. Correct the row, or choose the header row to read it as it is.</source>
      <translation>第 {row} 列的儲存格比標題列多，其中的數字可能錯欄。請更正該列，或指定標題列所在的列以按原樣讀取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/columns.py" />
      <source>Column {name} has both {first} and {second}. Correct the cells, or choose the decimal mark.</source>
      <translation>「{name}」欄中既有 {first} 又有 {second}。請更正這些儲存格，或指定小數點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/columns.py" />
      <source>In column {name}, the mark in {cell} may be for decimals or for thousands. Choose the decimal mark.</source>
      <translation>「{name}」欄中，{cell} 裡的符號可能是小數點，也可能是千位分隔符號。請指定小數點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>There is no row {row} to be the header.</source>
      <translation>沒有第 {row} 列，無法用作標題列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>Row {row} is empty, so it can't be the header.</source>
      <translation>第 {row} 列是空的，不能用作標題列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>It has lists side by side, each with a column {name}. Move them under one another, or choose the header row to read it as it is.</source>
      <translation>其中有並排的多份名單，每份都有「{name}」欄。請把它們上下排列，或指定標題列所在的列以按原樣讀取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Read sheet {name}, one of {n}.</source>
      <translation>已讀取 {n} 個工作表中的「{name}」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Read as {encoding} text.</source>
      <translation>已按 {encoding} 編碼讀取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>There is no header row, so the columns are numbered.</source>
      <translation>沒有標題列，因此各欄按順序編號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Set aside {n:row|rows} {rows} of the file: {reason}.</source>
      <translation>已略過{reason}，列號 {rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:Row|Rows} {rows} {n:is|are} hidden in the sheet, and {n:is|are} used like the others.</source>
      <translation>第 {rows} 列在工作表中已隱藏，仍照常使用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Columns used: {names}.</source>
      <translation>使用的欄：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>No column of numbers is in use.</source>
      <translation>尚未使用任何數值欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Clustered, but not graded: {names}.</source>
      <translation>參與分群，但不計入成績：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Text, not marks: {names}.</source>
      <translation>文字欄，不計分：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Categories, which only k-prototypes and Gower's distance use: {names}.</source>
      <translation>類別欄，僅用於 k-prototypes 和 Gower 距離：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Not used ({reason}): {names}.</source>
      <translation>未使用（{reason}）：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{cell} (row {row}, {column})</source>
      <translation>{cell}（第 {row} 列，{column}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:,} {n:cell has|cells have} no value ({marks}).</source>
      <translation>{n:,} 個儲存格沒有數值（{marks}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:,} {n:cell has|cells have} no value.</source>
      <translation>{n:,} 個儲存格沒有數值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Not understood as numbers: {cells}.</source>
      <translation>無法識別為數字：{cells}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Check column {name}: it has percentages and fractions, and 85% is read as 85, not 0.85.</source>
      <translation>請檢查「{name}」欄：其中既有百分數又有小數，而 85% 會讀作 85，不是 0.85。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Check the first row ({label}): if it holds the full marks and is no student, delete it.</source>
      <translation>請檢查第一列（{label}）：如果它是滿分而不是學生，請刪除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{why} Name the scores with --columns.</source>
      <translation>{why}請用 --columns 指定成績欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{why} Name the scores with --columns, such as --columns "{names}".</source>
      <translation>{why}請用 --columns 指定成績欄，例如 --columns "{names}"。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} seems to be a score, but holds words in place of marks.</source>
      <translation>{name} 像是一項成績，但填的是文字而不是分數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: its numbers look like ids.</source>
      <translation>{name} 可能不是成績：其中的數字像是編號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: most of its values are over the full marks of {full:num}.</source>
      <translation>{name} 可能不是成績：多數數值超過了滿分 {full:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: its highest value is {best:num}, and the full marks are {full:num}.</source>
      <translation>{name} 可能不是成績：最高只有 {best:num}，而滿分是 {full:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: it is the same for everybody.</source>
      <translation>{name} 可能不是成績：所有人的值都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: it is unlike the other scores, and doesn't rise with them.</source>
      <translation>{name} 可能不是成績：它與其他成績差別很大，也不隨其他成績升高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It is not a table. CSV, text, Excel, ods, SPSS, Stata, ARFF and Parquet files can be read.</source>
      <translation>這不是表格。可以讀取 CSV、文字、Excel、ods、SPSS、Stata、ARFF 和 Parquet 檔案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It holds more than 2 GB, which is the most that can be read. Split it into smaller files.</source>
      <translation>內容超過了可讀取的上限 2 GB。請拆分成較小的檔案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It has more than {limit:,} rows, which is the most that can be read.</source>
      <translation>列數超過了可讀取的上限 {limit:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It has more than {limit:,} columns, which is the most that can be read.</source>
      <translation>欄數超過了可讀取的上限 {limit:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>A sheet reaches to row {rows:,} and column {columns:,} but is nearly all empty. Delete the stray cells far from the table, or copy the table to a new file.</source>
      <translation>有一個工作表延伸到第 {rows:,} 列、第 {columns:,} 欄，但幾乎全是空的。請刪除遠離表格的零散儲存格，或把表格複製到新檔案中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It can't be read as it was saved: it may have a password, be written in an unusual way, or be damaged. Open it in a spreadsheet program and save it again as xlsx, with no password.</source>
      <translation>無法讀取：檔案可能設有密碼、儲存格式特殊或已損毀。請用試算表軟體開啟，再另存為不含密碼的 xlsx 檔案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/migration.py" />
      <source>This project is from kmeans-gui 1.0.0, which did not save the settings that it drew from the data: {names}. They were drawn again, so the clusters may differ.</source>
      <translation>此專案由 kmeans-gui 1.0.0 儲存，該版本沒有儲存依資料自動決定的設定：{names}。現已重新決定，分群結果可能有所不同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} could not be read: {cause}.</source>
      <translation>無法讀取 {name}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} is damaged, or is not a kmeans-gui project.</source>
      <translation>{name} 已損壞，或不是 kmeans-gui 專案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} was saved by a newer kmeans-gui (format {version}). Update kmeans-gui to open it.</source>
      <translation>{name} 由更新版本的 kmeans-gui 儲存（格式 {version}）。請更新 kmeans-gui 後再開啟。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>It is a folder, a pipe or a device, not a file. Save the table as a file first.</source>
      <translation>這是資料夾、管道或裝置，不是檔案。請先把表格儲存為檔案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>There is no file {name}.</source>
      <translation>沒有 {name} 這個檔案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>{name}: {problem}</source>
      <translation>{name}：{problem}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>The formulas in {names} were saved without their results. Open the file in a spreadsheet program, let it calculate, and save it again.</source>
      <translation>{names} 中的公式沒有儲存計算結果。請用試算表軟體開啟檔案，計算後重新儲存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>There are no cells to paste.</source>
      <translation>沒有可貼上的儲存格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Read {n:sheet|sheets} {names} as one table.</source>
      <translation>已把工作表 {names} 合為一張表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Left out, as the columns differ: {n:sheet|sheets} {names}.</source>
      <translation>工作表 {names} 的欄不同，未併入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Row numbers run on from one sheet to the next.</source>
      <translation>列號依工作表的順序連續編排。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Column {name} has different full marks in different sheets: {marks:num}. Open the sheets one at a time.</source>
      <translation>{name} 欄在各工作表中的滿分不同：{marks:num}。請逐一開啟工作表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>There is no column {name} in {sheets}.</source>
      <translation>{sheets} 中沒有 {name} 欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>{n:,} {n:row has|rows have} the same id or name as a row of another sheet.</source>
      <translation>有 {n:,} 列的編號或姓名與其他工作表中的列相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} is not an ordinary file. Choose another name.</source>
      <translation>{name} 不是普通檔案。請換一個名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} is read-only. Choose another name.</source>
      <translation>{name} 是唯讀的。請換一個名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} could not be written: {cause}. Close it in other programs, or choose another place.</source>
      <translation>無法寫入 {name}：{cause}。請在其他程式中關閉它，或換一個位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>{name} can't be written: the name must end in .csv or .xlsx.</source>
      <translation>無法寫入 {name}：名稱必須以 .csv 或 .xlsx 結尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>start</source>
      <translation>起點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>run</source>
      <translation>執行序號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>scale</source>
      <translation>縮放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>seed</source>
      <translation>種子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>iterations</source>
      <translation>迭代次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>converged</source>
      <translation>已收斂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>cluster</source>
      <translation>群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>cluster_name</source>
      <translation>群集名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>distance</source>
      <translation>距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>The table has no columns to export.</source>
      <translation>表格中沒有可匯出的欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>sse and distance are in scaled units; centres are not</source>
      <translation>SSE 和距離為縮放後的單位，質心為原始單位</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>rows</source>
      <translation>列數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>left_out</source>
      <translation>未參與</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/places.py" />
      <source>There is no folder {name}.</source>
      <translation>沒有 {name} 這個資料夾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/places.py" />
      <source>{name} is the file that the table came from, which an export never replaces. Choose another name.</source>
      <translation>{name} 是表格的來源檔案，匯出絕不會覆寫它。請換一個名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>An xlsx file holds at most {limit:,} rows. Export as CSV instead.</source>
      <translation>xlsx 檔案最多容納 {limit:,} 列。請改為匯出 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>Row {row} has a cell that is too long for an xlsx file. Export as CSV instead.</source>
      <translation>第 {row} 列有一個儲存格太長，xlsx 檔案無法容納。請改為匯出 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>{name} has no grade settings.</source>
      <translation>{name} 中沒有成績設定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>The saved grade settings are damaged.</source>
      <translation>儲存的成績設定已損壞。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>The scheme needs columns that this sheet lacks: {columns}.</source>
      <translation>該方案需要以下各欄，但這份成績表中沒有：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>lower group</source>
      <translation>低分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>upper group</source>
      <translation>高分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>under {mark}</source>
      <translation>{mark} 以下</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>Students</source>
      <translation>人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>pass mark {mark}</source>
      <translation>及格線 {mark}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>cut {cut}</source>
      <translation>分界線 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>class's cut {cut}</source>
      <translation>班級分界線 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>Lean, in SDs</source>
      <translation>偏離（標準差）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/classes.py" />
      <source>{column} has over {n:,} values, too many to be classes.</source>
      <translation>「{column}」有 {n:,} 個以上不同的值，不能作為班級。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>score</source>
      <translation>項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>weight</source>
      <translation>權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>pass mark</source>
      <translation>及格線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>leeway</source>
      <translation>浮動幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>class's cut</source>
      <translation>班級分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>cut</source>
      <translation>實際分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>overridden</source>
      <translation>手動調整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>bonus marks</source>
      <translation>附加分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>allowed</source>
      <translation>允許</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>not allowed</source>
      <translation>不允許</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Distance from the line</source>
      <translation>距分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Borderline students</source>
      <translation>臨界學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Note</source>
      <translation>備註</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Students who must resit</source>
      <translation>需補考的學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Incomplete students</source>
      <translation>成績不全的學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>By the class's cut</source>
      <translation>按班級分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Who would fare differently</source>
      <translation>結果會改變的學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Results that the class's cut changed</source>
      <translation>因班級分界線而改變結果的學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>By the rule</source>
      <translation>按規則</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Reason</source>
      <translation>理由</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Overrides</source>
      <translation>手動調整紀錄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Letter</source>
      <translation>等第</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Tier</source>
      <translation>層次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Class list</source>
      <translation>全班名單</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/own_total.py" />
      <source>The totals here differ from the sheet's own, {column}, and no weights give it.</source>
      <translation>這裡算出的總評與表中的「{column}」不一致，任何權重都得不出該欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/own_total.py" />
      <source>The totals here differ from the sheet's own, {column}. These weights would give it: {weights}.</source>
      <translation>這裡算出的總評與表中的「{column}」不一致。按以下權重可得出該欄：{weights}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>stronger in {strong}; weaker in {weak}</source>
      <translation>{strong}較強，{weak}較弱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>stronger in {strong}</source>
      <translation>{strong}較強</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>weaker in {weak}</source>
      <translation>{weak}較弱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>even across subjects</source>
      <translation>各科均衡</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>total</source>
      <translation>總評</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>group</source>
      <translation>分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>result</source>
      <translation>結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>note</source>
      <translation>備註</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>band</source>
      <translation>層次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>letter</source>
      <translation>等第</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>class_rank</source>
      <translation>班級名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>absent</source>
      <translation>缺考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>deferred</source>
      <translation>緩考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>excused</source>
      <translation>免考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>not a mark</source>
      <translation>不是分數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>overridden (by the rule: {was}): {reason}</source>
      <translation>手動調整（按規則為{was}）：{reason}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>overridden (by the rule: {was})</source>
      <translation>手動調整（按規則為{was}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{name}: short of the minimum of {level}</source>
      <translation>{name}未達最低要求 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>passes short of the pass mark</source>
      <translation>未達及格線，按分界線判為及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>fails despite reaching the pass mark</source>
      <translation>已達及格線，按分界線判為不及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>passes by the resit ({mark})</source>
      <translation>補考及格（{mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>resit not passed ({mark})</source>
      <translation>補考未及格（{mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>the resit mark {mark} is out of range</source>
      <translation>補考成績 {mark} 超出範圍</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {mark} is under 0</source>
      <translation>{column}：{mark} 小於 0</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {mark} is over the full marks of {full}</source>
      <translation>{column}：{mark} 超過滿分 {full}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{kind} ({cell})</source>
      <translation>{kind}（{cell}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, counted as {mark}</source>
      <translation>{column}：{what}，按 {mark} 分計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, left out of the total</source>
      <translation>{column}：{what}，不計入總評</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, filled by the resit</source>
      <translation>{column}：{what}，以補考成績計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}</source>
      <translation>{column}：{what}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/roster.py" />
      <source>Student</source>
      <translation>學生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/roster.py" />
      <source>Class</source>
      <translation>班級</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/rule.py" />
      <source>lower</source>
      <translation>低分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/rule.py" />
      <source>upper</source>
      <translation>高分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>There are no students yet. Open a sheet of marks.</source>
      <translation>還沒有學生。請開啟一份成績表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>There is no column of marks to grade. Choose at least one.</source>
      <translation>沒有可評定的成績欄。請至少選擇一欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Every weight is 0. Give at least one score a weight.</source>
      <translation>所有權重都是 0。請至少為一項成績設定權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Give a weight for {columns}, or clear the other weights.</source>
      <translation>請為 {columns} 設定權重，或清除其他權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Some headers give a weight, but not {columns}.</source>
      <translation>有些欄名寫明了權重，但 {columns} 沒有。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The weights in the headers add up to {n:num}%, not 100%.</source>
      <translation>欄名中的權重合計為 {n:num}%，不是 100%。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} holds text, not marks. Leave it out of the scores.</source>
      <translation>「{column}」是文字而不是分數。請不要把它選為成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The full marks of {column} are not confirmed yet.</source>
      <translation>{column} 的滿分尚未確認。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} is out of {value:num}, so it has no percentage. Give its full marks, or leave it out.</source>
      <translation>「{column}」的滿分為 {value:num}，無法計算得分率。請給出滿分，或不使用這一欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Where lower is better, give the worst total that still passes.</source>
      <translation>分數越低越好時，請給出及格線，即仍算及格的最差成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} holds text, not resit marks.</source>
      <translation>「{column}」是文字，不是補考成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The cap on resits, {cap:num}, is worse than the pass mark, {n:num}.</source>
      <translation>補考成績上限 {cap:num} 達不到及格線 {n:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>pass</source>
      <translation>及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>fail</source>
      <translation>不及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>incomplete</source>
      <translation>成績不全</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Deferred</source>
      <translation>緩考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Excused</source>
      <translation>免考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Other text</source>
      <translation>其他文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Incomplete</source>
      <translation>成績不全</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Count as 0</source>
      <translation>按 0 分計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Total the rest</source>
      <translation>只計其餘各項</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Course</source>
      <translation>課程名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Teacher</source>
      <translation>授課教師</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Comments</source>
      <translation>分析與改進意見</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>top tier</source>
      <translation>領先層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>middle tier</source>
      <translation>中間層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>bottom tier</source>
      <translation>待加強層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>upper middle tier</source>
      <translation>中上層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>lower middle tier</source>
      <translation>中下層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give a reason for the override.</source>
      <translation>請填寫手動調整的理由。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A reason can have at most {n} characters.</source>
      <translation>理由最多 {n} 個字元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each part a name of its own.</source>
      <translation>請為每個組成部分取不同的名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The number of scores to drop can't be under 0.</source>
      <translation>去掉的最低分個數不能小於 0。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Full marks must be over 0 and at most a billion, not {value:num}.</source>
      <translation>滿分必須大於 0 且不超過十億，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A weight must be from 0 to a billion, not {value:num}.</source>
      <translation>權重必須在 0 到十億之間，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The leeway must be from 0 to 100 points, not {value:num}.</source>
      <translation>浮動幅度必須在 0 到 100 個百分點之間，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The total can be rounded to 0 to {n} decimals.</source>
      <translation>總評可以保留 0 到 {n} 位小數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The pass mark</source>
      <translation>及格線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A minimum</source>
      <translation>最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The cap on resits</source>
      <translation>補考成績上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A letter's boundary</source>
      <translation>等第的分數線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The mark of excellence</source>
      <translation>優秀線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The borderline's width</source>
      <translation>臨界範圍</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The adopted cut</source>
      <translation>採用的分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>{what} must be from 0 to {top:num}, not {n:num}.</source>
      <translation>{what}必須在 0 到 {top:num} 之間，不能是 {n:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>There can be 3 to 5 bands, not {n}.</source>
      <translation>可以分為 3 到 5 層，不能是 {n} 層。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each band a name of its own.</source>
      <translation>請為每個層次取不同的名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A score can be in one part only.</source>
      <translation>一個項目只能屬於一個組成部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each letter a name and a boundary of its own.</source>
      <translation>每個等第的名稱和分數線都不能重複。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>{value} is not one of {choices}.</source>
      <translation>{value} 不是 {choices} 之一。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>hard</source>
      <translation>偏難</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>easy</source>
      <translation>偏易</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>hardly tells strong from weak</source>
      <translation>鑑別度低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name}: the teacher set the result to {result} ({reason}). By the rule: {verdict}</source>
      <translation>{name}：教師手動調整為{result}（{reason}）。按規則，{verdict}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>dropped: {scores}</source>
      <translation>已去掉最低分：{scores}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>on the cut</source>
      <translation>恰在分界線上</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare in the total</source>
      <translation>總評高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n} in the total</source>
      <translation>總評還差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{gap}, and {missed}</source>
      <translation>{gap}，且{missed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare</source>
      <translation>原始分數高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n}</source>
      <translation>原始分數還差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare in {column}</source>
      <translation>{column}高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n} in {column}</source>
      <translation>{column}還差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} passes by the resit: {resit} reaches the pass mark of {mark}, and is recorded as {total}.</source>
      <translation>{name} 補考及格：補考成績 {resit} 達到及格線 {mark}，記為 {total}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} has no result yet, as a mark is missing or out of range.</source>
      <translation>{name} 有成績缺漏或超出範圍，暫無結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>the pass mark of {mark}</source>
      <translation>及格線 {mark}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>the cut of {cut} (the pass mark is {mark})</source>
      <translation>分界線 {cut}（及格線為 {mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} passes: the total of {total} reaches {line}.</source>
      <translation>{name} 及格：成績 {total}，達到{line}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} fails: the total of {total} falls short of {line}.</source>
      <translation>{name} 不及格：成績 {total}，未達到{line}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} fails: the total of {total} reaches {line}, but {missed}.</source>
      <translation>{name} 不及格：成績 {total}，達到{line}，但{missed}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} at {mark} falls short of the minimum of {level}</source>
      <translation>{name}為 {mark}，未達最低要求 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{sum}, rounded to {total}</source>
      <translation>{sum}，四捨五入為 {total}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Mean mark</source>
      <translation>平均分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Pass rate</source>
      <translation>及格率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Rate of excellence</source>
      <translation>優秀率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Score</source>
      <translation>項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Full marks</source>
      <translation>滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Share</source>
      <translation>佔比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Part</source>
      <translation>組成部分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Scores</source>
      <translation>成績項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Highest</source>
      <translation>最高分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Lowest</source>
      <translation>最低分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Difficulty</source>
      <translation>難度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Discrimination</source>
      <translation>鑑別度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Questions</source>
      <translation>試題分析</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Reliability needs two scores or more, and students whose sums differ.</source>
      <translation>計算信度至少需要兩個項目，且學生的總分不能全部相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Reliability (Cronbach's alpha) is {alpha:.3f}. The standard error of measurement is {error:.1f} marks.</source>
      <translation>信度（Cronbach α 係數）為 {alpha:.3f}，測量標準誤為 {error:.1f} 分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>All classes</source>
      <translation>全體</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Passed</source>
      <translation>及格人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>The class's own division</source>
      <translation>班級自身的分界</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Group</source>
      <translation>分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Tiers</source>
      <translation>分層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Letters</source>
      <translation>等第</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Who leans to which subjects</source>
      <translation>偏科情形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Leaning</source>
      <translation>類型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Mean total</source>
      <translation>平均成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>From total</source>
      <translation>分數線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class into a lower and an upper group by their marks. The class's cut is midway between the two groups' mean totals. It decides nothing unless the teacher adopts it or allows a leeway.</source>
      <translation>k-means 按各項成績把全班分為低分組和高分組，兩組平均成績的中點即班級分界線。除非教師採用它或設定了浮動幅度，它不影響任何結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Each mean and rate is of the students who have that mark, and leaves out the others.</source>
      <translation>平均分和各比率只統計有該項成績的學生，缺考等不計在內。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Difficulty is the mean over the full marks: under 0.3 is hard, and over 0.9 easy. Discrimination is the lead of the best 27% of the students over the worst 27%, over the full marks: under 0.2 is poor.</source>
      <translation>難度＝平均分÷滿分，低於 0.3 為偏難，高於 0.9 為偏易。鑑別度＝（前 27% 學生的平均分－後 27% 學生的平均分）÷滿分，低於 0.2 為較差。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class really falls into two groups, with few students between them.</source>
      <translation>全班確實分成兩組，介於兩組之間的學生很少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The totals thin out between the two groups, but with so few students that may be chance.</source>
      <translation>兩組之間的學生較少，但總人數不多，這可能只是偶然。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The totals run on without a break: there is no real gap there.</source>
      <translation>成績分布連續，無明顯分層。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There is no real gap in the totals: the groups differ in which scores are strong.</source>
      <translation>成績無明顯分層，兩組的差別在於擅長的科目不同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Overall mark</source>
      <translation>總評</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Total, %</source>
      <translation>總分（%）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Weighted total</source>
      <translation>總評</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{passed:,} pass, {failed:,} fail, {incomplete:,} incomplete</source>
      <translation>及格 {passed:,} 人，不及格 {failed:,} 人，成績不全 {incomplete:,} 人</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{counts} ({n:,} {n:passes|pass} short of the pass mark)</source>
      <translation>{counts}（{n:,} 人未達及格線而判為及格）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{counts} ({n:,} {n:fails|fail} despite reaching the pass mark)</source>
      <translation>{counts}（{n:,} 人已達及格線而判為不及格）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class's cut of {cut} was adopted, and decides in place of the pass mark, {mark}.</source>
      <translation>已採用班級分界線 {cut}，代替及格線 {mark} 判定結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The pass mark, {mark}, decides.</source>
      <translation>按及格線 {mark} 判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class's cut, {cut}, decides, as it is within the leeway of the pass mark, {mark}.</source>
      <translation>班級分界線 {cut} 在及格線 {mark} 的浮動幅度之內，因此按它判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The cut is {cut}, as far from the pass mark of {mark} as the leeway allows.</source>
      <translation>分界線為 {cut}，已到及格線 {mark} 的浮動極限。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:fails|fail} only by a minimum.</source>
      <translation>{n:,} 人僅因單項未達最低要求而不及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:passes|pass} by a resit.</source>
      <translation>{n:,} 人經補考及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:mark is|marks are} under 0 or over the full marks.</source>
      <translation>有 {n:,} 個分數小於 0 或超過滿分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:result is|results are} overridden.</source>
      <translation>{n:,} 人的結果經手動調整。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There are no groups, as fewer than two students are complete.</source>
      <translation>成績完整的學生不足兩人，無法分組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There are no groups, as all complete students have the same marks.</source>
      <translation>成績完整的學生分數全部相同，無法分組。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. No result would differ by that line.</source>
      <translation>k-means 在 {cut} 處把全班分為兩組。按此分界線，所有人的結果不變。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. By that line, {n:,} more would pass.</source>
      <translation>k-means 在 {cut} 處把全班分為兩組。若按此分界線，將多 {n:,} 人及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. By that line, {n:,} more would fail.</source>
      <translation>k-means 在 {cut} 處把全班分為兩組。若按此分界線，將多 {n:,} 人不及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The total is the sum of the marks, as a percentage of {full:num}.</source>
      <translation>總分為各項分數之和，按滿分 {full:num} 換算為百分制。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Total = {sum}.</source>
      <translation>總評 = {sum}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{part}: the worst {n} scores are dropped.</source>
      <translation>{part}：去掉最差的 {n} 次成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{part}: the worst score is dropped.</source>
      <translation>{part}：去掉最差的一次成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Lower is better.</source>
      <translation>分數越低越好。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>It is rounded to a whole number.</source>
      <translation>四捨五入至整數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>It is rounded to {n} {n:decimal|decimals}.</source>
      <translation>四捨五入至小數點後 {n} 位。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>A pass needs {level} in {name}.</source>
      <translation>{name}須達到 {level} 方可及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>A resit is recorded as {cap} at best.</source>
      <translation>補考成績以 {cap} 為上限。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{kind}: {choice}.</source>
      <translation>{kind}：{choice}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Marks over the full marks count as they are.</source>
      <translation>超過滿分的分數按原值計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Count as the worst mark</source>
      <translation>按最差成績計</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n} bands need at least {n} complete students with different marks.</source>
      <translation>分成 {n} 層，至少需要 {n} 名成績完整且分數不同的學生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>(blank)</source>
      <translation>（空白）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Student number</source>
      <translation>學號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Your working</source>
      <translation>解答</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercises: {kind}</source>
      <translation>習題：{kind}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Answer key: {kind}, seed {seed}</source>
      <translation>參考答案：{kind}，隨機種子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercise</source>
      <translation>習題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercise {n}: {kind}</source>
      <translation>習題 {n}：{kind}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Start cluster 1 from {first}, and cluster 2 from {second}.</source>
      <translation>群集 1 以 {first} 為初始中心，群集 2 以 {second} 為初始中心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Cluster {name}</source>
      <translation>群集 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Centres</source>
      <translation>質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Merge distances</source>
      <translation>各次合併的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Students are numbered from the best total down.</source>
      <translation>學生按成績從好到差編號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>{form}: {title}</source>
      <translation>{form}：{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Each score's figures are in marks, and of everybody who has that score.</source>
      <translation>各項目按原始分數統計，凡有該項成績的學生均計入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>No column of classes is chosen.</source>
      <translation>尚未選擇班級欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Totals within {n:num} of the line, nearest first, and students who fail only by a minimum.</source>
      <translation>距分界線 {n:num} 分以內的學生（由近到遠），以及僅因單項未達最低要求而不及格的學生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>There are none.</source>
      <translation>無。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>These are the first {n:,} of {all:,}. The exported sheet has every student.</source>
      <translation>這裡是 {all:,} 名中的前 {n:,} 名。匯出的表格包含所有學生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Summary of results</source>
      <translation>成績分析表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Range of marks</source>
      <translation>分數區間</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Share of students</source>
      <translation>比例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Teacher's signature:</source>
      <translation>授課教師簽名：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Head of department's signature:</source>
      <translation>系（科）主任簽名：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{name} (out of {full})</source>
      <translation>{name}（滿分 {full}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{mark} (excellence: {excellence})</source>
      <translation>{mark}（優秀線 {excellence}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Analysed</source>
      <translation>分析項目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Pass mark</source>
      <translation>及格線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>That cut comes from the class's own division by k-means.</source>
      <translation>該分界線由 k-means 對全班成績分組得出。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{headline}.</source>
      <translation>{headline}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Scheme</source>
      <translation>評分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Results</source>
      <translation>結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>The total is the weighted mean of the scores.</source>
      <translation>總評為各項成績的加權平均。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Median mark</source>
      <translation>中位數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Reliability</source>
      <translation>信度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Standard deviation</source>
      <translation>標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Entered</source>
      <translation>應考人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Sat</source>
      <translation>實考人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Did not sit</source>
      <translation>缺考人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{n} (incl. {others})</source>
      <translation>{n}（含{others}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Date:</source>
      <translation>日期：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_lists.py" />
      <source>Classes</source>
      <translation>各班比較</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_lists.py" />
      <source>Groups found by k-means</source>
      <translation>k-means 分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/names.py" />
      <source>{name} can't be written: the name must end in .pdf or .docx.</source>
      <translation>無法寫入 {name}：檔名必須以 .pdf 或 .docx 結尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>Result slip</source>
      <translation>個人成績單</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>At most {most:,} slips are made at a time, not {n:,}.</source>
      <translation>一次最多產生 {most:,} 份成績單，不能是 {n:,} 份。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>Mark</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the Euclidean distance</source>
      <translation>歐氏距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the Manhattan distance</source>
      <translation>曼哈頓距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the cosine distance</source>
      <translation>餘弦距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the correlation distance (1 − Pearson's r)</source>
      <translation>相關距離（1 − Pearson 相關係數）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the great-circle distance in kilometres</source>
      <translation>大圓距離（公里）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the given distances</source>
      <translation>給定的距離</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by single linkage.</source>
      <translation>群集的合併採用單一連結法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by complete linkage.</source>
      <translation>群集的合併採用完全連結法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by average linkage.</source>
      <translation>群集的合併採用平均連結法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The method was selected automatically from several candidates, by the share of links between nearest neighbours that crossed the borders of its clusters, with a preference for simpler methods.</source>
      <translation>此方法由程式從數種候選方法中自動選出，依據是近鄰連線中跨越群集邊界的比例，並優先選用較簡單的方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>All analyses were run in kmeans-gui {version}.</source>
      <translation>所有分析均使用 kmeans-gui {version} 完成。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>{names} and {n:,} others</source>
      <translation>{names} 及其餘 {n:,} 個</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>{names} and {last}</source>
      <translation>{names} 與 {last}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) were the distances between {n:,} objects.</source>
      <translation>本研究的資料（{source}）為 {n:,} 個對象兩兩之間的距離。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) comprised {n:,} observations, clustered on the {d:,} variables in the table of means.</source>
      <translation>本研究的資料（{source}）共有 {n:,} 筆觀察值，以 {d:,} 個變項作為分群變項（見平均數與標準差表）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) comprised {n:,} {n:observation|observations}, clustered on {d:,} {d:variable|variables}: {names}.</source>
      <translation>本研究的資料（{source}）共有 {n:,} 筆觀察值，以 {d:,} 個變項作為分群變項，即 {names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Because of missing values, {n:,} {n:observation was|observations were} excluded.</source>
      <translation>因有遺漏值，排除 {n:,} 筆觀察值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The analyst excluded {n:,} {n:observation|observations} ({names}).</source>
      <translation>研究者排除了 {n:,} 筆觀察值（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>This left {n:,} for analysis.</source>
      <translation>最後納入分析的觀察值為 {n:,} 筆。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>For {n:,} {n:observation|observations} that lacked at most a quarter of the values, the missing ones were imputed from the other variables, for the clustering only.</source>
      <translation>對遺漏不超過四分之一的 {n:,} 筆觀察值，依其餘變項插補遺漏值，插補值僅用於分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>To reduce skew, {names} {n:was|were} log-transformed.</source>
      <translation>為降低偏態，對 {names} 進行對數轉換。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Before this, {shift:num} was added to {name}.</source>
      <translation>轉換前，先將 {name} 加上 {shift:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each variable was rescaled to the range 0 to 1.</source>
      <translation>各變項均正規化至 0 到 1 之間。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each variable was standardised to a mean of 0 and a standard deviation of 1.</source>
      <translation>各變項均經標準化（平均數為 0，標準差為 1）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The variables were not rescaled.</source>
      <translation>各變項維持原始尺度，未經標準化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Gower's distance ({source})</source>
      <translation> Gower 距離（{source}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>A Gaussian mixture was fitted by the EM algorithm ({source}).</source>
      <translation>採用 EM 演算法（{source}）配適高斯混合模型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Agglomerative hierarchical clustering ({method}; {source}) was applied, using {distance}.</source>
      <translation>採用聚合式階層分群法（{method}；{source}），距離衡量採用{distance}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were found by {method} ({source}), using {distance}.</source>
      <translation>以 {method}（{source}）進行群集分析，距離衡量採用{distance}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by Ward's minimum-variance criterion ({source}).</source>
      <translation>群集的合併採用華德最小變異法（{source}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by the Genie criterion ({source}).</source>
      <translation>群集的合併採用 Genie 準則（{source}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The settings were as follows: {settings}.</source>
      <translation>參數設定為：{settings}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The random seed was {seed}.</source>
      <translation>隨機種子為 {seed}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were the observations {names}.</source>
      <translation>以觀察值 {names} 作為初始質心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were supplied by the analyst.</source>
      <translation>初始質心由研究者指定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were chosen deterministically, by an extension of the weighted method ({source}).</source>
      <translation>初始質心依加權法（{source}）的延伸形式決定，不含隨機成分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were chosen by k-means++ ({source}).</source>
      <translation>初始質心由 k-means++（{source}）選取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were observations drawn at random.</source>
      <translation>初始質心為隨機抽取的觀察值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each centre was its cluster's median.</source>
      <translation>各群集的中心取中位數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The algorithm was stopped after {n:,} {n:iteration|iterations}, before converging.</source>
      <translation>演算法在迭代 {n:,} 次後停止，此時尚未收斂。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>After convergence, the solution was refined by adding and removing centres, following breathing k-means ({source}).</source>
      <translation>收斂後，參照 breathing k-means（{source}），藉由增刪質心進一步改善結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters was not fixed in advance, but followed from these settings.</source>
      <translation>群集數未事先指定，而是由上述參數決定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters was set to {k} by the analyst.</source>
      <translation>群集數由研究者設定為 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters, {k}, was chosen by the Bayesian information criterion.</source>
      <translation>依據貝氏資訊準則（BIC），決定群集數為 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters, {k}, was chosen automatically, by comparing the mean silhouette width ({source}) of solutions with different numbers of clusters, checked against the number of dense groups and against data without groups.</source>
      <translation>藉由比較不同群集數下的平均輪廓係數（{source}），並與高密度群的個數及無分群結構的資料相對照，自動決定群集數為 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Separation was measured by the mean silhouette width ({source}).</source>
      <translation>以平均輪廓係數（{source}）衡量各群集的分離程度。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The stability of each cluster was assessed as its mean Jaccard similarity to the most similar cluster in {n} bootstrap samples ({source}); values below {unstable} were regarded as unstable, and values of {stable} or more as stable.</source>
      <translation>採用拔靴法（bootstrap）重抽樣 {n} 次，以各群集與重抽樣結果中最相似群集的平均 Jaccard 係數評估其穩定性（{source}），低於 {unstable} 視為不穩定，達 {stable} 以上視為穩定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The bootstrap drew on a random subset of {n:,} observations.</source>
      <translation>重抽樣在隨機選取的 {n:,} 筆觀察值上進行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>To test whether the data contain groups at all, {rows:,} observations were compared with simulated data of the same spread and correlations but without groups, in the manner of the gap statistic ({source}), on the variance explained by k-means and on the widest gap. Data sets were simulated in rounds, stopping early if the outcome was clear ({n} in all).</source>
      <translation>為檢驗資料是否確有分群結構，參照 Gap 統計量（{source}）的作法，將 {rows:,} 筆觀察值與離散程度及相關結構相同、但不含分群的模擬資料相比較，比較指標為 k-平均解釋的變異與最大間隙。模擬分回合進行，結論明確即提前停止（共模擬 {n} 組資料）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The clustering variables were ranked by η², without significance tests, as they define the clusters.</source>
      <translation>分群變項依 η² 排序；由於各群集正是依這些變項劃分的，故不進行顯著性檢定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The association of the clusters with {names} was tested by Pearson's chi-square test, with Cramér's V as the effect size.</source>
      <translation>以 Pearson 卡方檢定分析各群集與 {names} 的關聯，並以 Cramér's V 作為效果量。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Differences in {names} were tested by one-way analysis of variance.</source>
      <translation>以單因子變異數分析比較各群集在 {names} 上的差異。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>No correction was made for multiple comparisons.</source>
      <translation>未進行多重比較校正。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/references.py" />
      <source>{author} et al.</source>
      <translation>{author} 等人</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/references.py" />
      <source>{authors}, {year}</source>
      <translation>{authors}，{year}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Cluster analysis of {name}</source>
      <translation>{name} 群集分析報告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>{n:,} {n:row is|rows are} noise, in no cluster.</source>
      <translation>另有 {n:,} 筆觀察值為雜訊，不屬於任何群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Findings</source>
      <translation>主要結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Are the clusters real?</source>
      <translation>這些群集真的存在嗎？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Methods</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>What the clusters are like</source>
      <translation>各群集的特徵</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Where the clusters lie</source>
      <translation>各群集的分布</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>The columns that were not clustered</source>
      <translation>未參與分群的變項</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>References</source>
      <translation>參考文獻</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>In the folder that holds {name}, run this command, as one line:</source>
      <translation>在 {name} 所在的資料夾中執行下列指令（寫成一行）：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>No file holds this table as it was analysed. Save it as the project {name}, and in that folder run this command, as one line:</source>
      <translation>分析所用的表格尚未存檔。請先將它儲存為專案 {name}，再於該資料夾中執行下列指令（寫成一行）：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>To get the same result again</source>
      <translation>如何重現本結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Table {n}. {title}</source>
      <translation>表 {n}　{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Figure {n}. {title}</source>
      <translation>圖 {n}　{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>{caption} (part {n} of {all})</source>
      <translation>{caption}（{n}/{all}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/word.py" />
      <source>Page {n}</source>
      <translation>第 {n} 頁</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{name}: worked solution</source>
      <translation>{name}：解題過程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Abridged: {n} of the {steps:,} steps are shown.</source>
      <translation>有刪節：共 {steps:,} 步，顯示其中 {n} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{n:,} {n:step is|steps are} left out here.</source>
      <translation>此處省略 {n:,} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Step {n:,}: {action}</source>
      <translation>第 {n:,} 步：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>scaled columns</source>
      <translation>各欄已縮放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{method} on {n:,} {n:row|rows} ({settings}).</source>
      <translation>對 {n:,} 列資料執行 {method}（{settings}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>The data</source>
      <translation>資料</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{n:,} {n:cluster|clusters}.</source>
      <translation>{n:,} 個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Members</source>
      <translation>成員</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Abridged: only the start of this table is shown.</source>
      <translation>有刪節：只顯示此表的開頭部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{items} and {n:,} more</source>
      <translation>{items}，及另外 {n:,} 項</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n} {n:second|seconds}</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n} minutes</source>
      <translation>{n} 分鐘</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n:,} hours</source>
      <translation>{n:,} 小時</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>{name} (×10{power})</source>
      <translation>{name}（×10{power}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Copy or save</source>
      <translation>複製或儲存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Copy the table</source>
      <translation>複製表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Save the table…</source>
      <translation>儲存表格…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Compare methods</source>
      <translation>比較分群方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Methods to compare</source>
      <translation>要比較的方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Choose all</source>
      <translation>全選</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Measure sensitivity to outliers and to row order</source>
      <translation>測量對離群值和列順序的敏感性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Compare</source>
      <translation>比較</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Click a method to open its run.</source>
      <translation>點選一種方法即可開啟它的執行過程。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>The plots show the first two principal components.</source>
      <translation>各圖顯示前兩個主成分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>The silhouette leaves noise out, and favours round clusters.</source>
      <translation>輪廓係數不計雜訊，且偏向圓形的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Agreement is the adjusted Rand index with the known labels.</source>
      <translation>一致性是與已知標籤之間的調整蘭德指數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>“Kept” is the adjusted Rand index with the result after adding {share:.0%} of outliers, or after shuffling the rows, as the mean of {n} tries: 1 means that nothing changed.</source>
      <translation>「保持度」是加入 {share:.0%} 的離群值或打亂列順序後，新舊結果之間的調整蘭德指數，取 {n} 次的平均值：1 表示毫無變化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>User manual</source>
      <translation>使用手冊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Previous page</source>
      <translation>上一頁</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Contents</source>
      <translation>目錄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Cancel long work</source>
      <translation>取消耗時的操作</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>鍵盤快速鍵</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Command</source>
      <translation>命令</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Keys</source>
      <translation>按鍵</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>The keys of the table and the plot are in the manual, under A first clustering.</source>
      <translation>表格和散佈圖的按鍵請見使用手冊的 A first clustering 一頁（英文）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Cluster a table and see how it happens.</source>
      <translation>對表格分群，並看清每一步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Built with Qt for Python, under the LGPL. The Chinese translations are model-made.</source>
      <translation>使用 Qt for Python（LGPL 許可）建置。中文翻譯由語言模型產生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>About kmeans-gui</source>
      <translation>關於 kmeans-gui</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Encoding</source>
      <translation>編碼</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Separator</source>
      <translation>分隔符號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Decimal mark</source>
      <translation>小數點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Header row</source>
      <translation>標題列所在列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Names</source>
      <translation>名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Known classes</source>
      <translation>已知類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Point (1,234.5)</source>
      <translation>句點（1,234.5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Comma (1.234,5)</source>
      <translation>逗號（1.234,5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Western European (old Mac)</source>
      <translation>西歐（舊版 Mac）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reading…</source>
      <translation>正在讀取…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Import {name}</source>
      <translation>匯入 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Columns to cluster</source>
      <translation>參與分群的欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reset</source>
      <translation>重設</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reading</source>
      <translation>正在讀取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>This preview has only the first {n:,} rows.</source>
      <translation>此預覽只含前 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>All sheets, as one table</source>
      <translation>全部工作表（合為一張表）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>categories, for k-prototypes</source>
      <translation>類別，用於 k-原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Automatic: {choice}</source>
      <translation>自動：{choice}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_preview.py" />
      <source>This row is set aside.</source>
      <translation>此列已略過。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_preview.py" />
      <source>Preview</source>
      <translation>預覽</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/joining.py" />
      <source>Join another file</source>
      <translation>合併另一個檔案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/joining.py" />
      <source>Opening</source>
      <translation>正在開啟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Working…</source>
      <translation>正在計算…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Not run yet</source>
      <translation>尚未執行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>{n:,} {n:cluster|clusters}, {noise:,} noise</source>
      <translation>{n:,} 個群集，{noise:,} 個雜訊點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette unavailable</source>
      <translation>無法計算輪廓係數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette {value:z.2f} (sampled)</source>
      <translation>輪廓係數 {value:z.2f}（抽樣）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette {value:z.2f}</source>
      <translation>輪廓係數 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Agreement {value:z.2f}</source>
      <translation>一致性 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Time {time} ms</source>
      <translation>用時 {time} 毫秒</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Kept with outliers {value:z.2f}</source>
      <translation>加入離群值後的保持度 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Kept when shuffled {value:z.2f}</source>
      <translation>打亂順序後的保持度 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Sensitivity not measured. {cause}</source>
      <translation>未測量敏感性。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Measuring…</source>
      <translation>正在測量…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_trials.py" />
      <source>Comparing methods: {method}</source>
      <translation>正在比較方法：{method}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Assign new rows</source>
      <translation>分配新資料</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>New rows from {name}</source>
      <translation>來自 {name} 的新資料</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>New rows</source>
      <translation>新資料</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} to cluster {name}</source>
      <translation>群集 {name} 有 {n:,} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>and so on</source>
      <translation>等等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} to noise</source>
      <translation>{n:,} 列為雜訊</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} new {n:row was|rows were} assigned: {counts}.</source>
      <translation>已分配 {n:,} 列新資料：{counts}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} {n:is|are} left out (in row {row}, {reason}).</source>
      <translation>有 {n:,} 列未分配（第 {row} 列：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>The first {n} are shown; the export has all.</source>
      <translation>此處顯示前 {n} 列，匯出的檔案包含全部。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Export clusters</source>
      <translation>匯出分群結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{name} clusters</source>
      <translation>{name} 分群結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Column</source>
      <translation>欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Role</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Values</source>
      <translation>資料範例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Choose columns</source>
      <translation>選擇欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Row of the file</source>
      <translation>檔案中的列號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Measurement</source>
      <translation>參與計算</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Names the rows</source>
      <translation>各列的名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Category</source>
      <translation>類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Describes the clusters</source>
      <translation>用於描述各群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Kept, not used</source>
      <translation>保留，不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>text, for the methods that take it</source>
      <translation>文字，供能處理文字的方法使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>left out by choice</source>
      <translation>已手動取消</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>marks out of {full:num}</source>
      <translation>成績，滿分 {full:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>numbers</source>
      <translation>數值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>used by choice; read as {reason}</source>
      <translation>已手動選用；原判斷為{reason}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/readings.py" />
      <source>This file's text can be read in more than one way. Which of these is right?</source>
      <translation>這個檔案的文字有幾種讀法。下面哪一種是對的？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>What was read</source>
      <translation>讀取詳情</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Find a column, a role or a reason</source>
      <translation>依欄名、用途或原因尋找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Columns</source>
      <translation>使用的欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Rows set aside</source>
      <translation>已略過的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Name the rows by it</source>
      <translation>用作名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Take as known classes</source>
      <translation>用作已知類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Columns: {used:,} of {n:,} in use</source>
      <translation>共 {n:,} 欄，使用 {used:,} 欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Rows set aside: {n:,}</source>
      <translation>已略過 {n:,} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>No row is set aside</source>
      <translation>沒有略過任何列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Name the points</source>
      <translation>為點命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Bring back rows</source>
      <translation>還原略過的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Export the report</source>
      <translation>匯出報告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Sent to the printer.</source>
      <translation>已傳送到印表機。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Printing</source>
      <translation>正在列印</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/fonts.py" />
      <source>This computer has no font for Chinese text. Install one, such as Noto Sans CJK.</source>
      <translation>這台電腦沒有中文字型。請安裝一種，例如 Noto Sans CJK。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/pages.py" />
      <source>The printer could not be started.</source>
      <translation>無法啟動印表機。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/failed_start.py" />
      <source>kmeans-gui could not start ({cause}). Installing it again may help.</source>
      <translation>kmeans-gui 無法啟動（{cause}）。重新安裝或許可以解決。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/failed_start.py" />
      <source>{problem} The details are in {log}.</source>
      <translation>{problem}詳細資訊請見 {log}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Check the ticked scores below. Full marks with a question mark are only a suggestion: click any that are wrong and type the right ones.</source>
      <translation>請核對下面勾選的成績項目。帶問號的滿分只是建議，如有不對，點一下並輸入正確的滿分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Confirm the full marks</source>
      <translation>確認滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>It is out of {full:num}</source>
      <translation>滿分是 {full:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Set the full marks</source>
      <translation>設定滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>This workbook has {n} sheets, and one was read. Is each a class?</source>
      <translation>這個活頁簿有 {n} 個工作表，目前只讀取了一個。是每班一個工作表嗎？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Only this sheet</source>
      <translation>只用這個工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Read all the sheets</source>
      <translation>讀取全部工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>This sheet has the same headers as {name}, which you graded before.</source>
      <translation>這張表的標題列與之前評定過的 {name} 相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Start afresh</source>
      <translation>重新設定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use the same scheme</source>
      <translation>沿用評分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use these weights</source>
      <translation>採用這些權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Keep the totals here</source>
      <translation>保留這裡的總評</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>{column} looks like resit marks.</source>
      <translation>「{column}」看起來是補考成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use it for resits</source>
      <translation>作為補考成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Don't use it</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Take a scheme</source>
      <translation>沿用評分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Not in that scheme, so not counted: {columns}.</source>
      <translation>該方案中沒有這些欄，因此未計入：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Also in doubt: {columns}.</source>
      <translation>同樣待確認：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Answer here, or tick the scores below.</source>
      <translation>請在這裡選擇，或在下面勾選成績項目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Leave {n:it|them} out</source>
      <translation>不計入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Count {n:it|them}</source>
      <translation>計入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Choose the scores</source>
      <translation>選擇成績欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Type the weights below, or take these: {weights}.</source>
      <translation>請在下面輸入權重，或採用：{weights}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Weigh by full marks</source>
      <translation>按滿分加權</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Clear the weights</source>
      <translation>清除權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Classes are in</source>
      <translation>班級所在欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Show ranks</source>
      <translation>顯示名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Adds ranks to the table, the exported sheet and the class list.</source>
      <translation>在表格、匯出的成績表和全班名單中加上名次。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>To compare classes, the sheet needs a column that names each student's class, or a sheet for each.</source>
      <translation>要比較各班，表中需要有一欄寫明學生的班級，或者每班一個工作表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Leave this empty to write on the printed page.</source>
      <translation>可留空，列印後手寫。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Lists after the form</source>
      <translation>分析表後的附表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Put names in the report</source>
      <translation>在報告中列出姓名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Save as Word…</source>
      <translation>儲存為 Word…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Save as PDF…</source>
      <translation>儲存為 PDF…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Print…</source>
      <translation>列印…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Columns to export</source>
      <translation>要匯出的欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>From your sheet</source>
      <translation>原表中的欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Beside the result</source>
      <translation>除結果外再加上</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Keep a column that says whose result it is.</source>
      <translation>請至少保留一欄，用來區分是哪位學生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/fields.py" />
      <source>{text} is not a number.</source>
      <translation>{text} 不是數字。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>Histogram of the totals</source>
      <translation>總分直方圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>Worth a second look: {names}.</source>
      <translation>值得複查：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>No question is flagged.</source>
      <translation>沒有需要特別注意的題目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Excellent from</source>
      <translation>優秀線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>{kind} ({n:,})</source>
      <translation>{kind}（{n:,}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Rounding</source>
      <translation>四捨五入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>For scales such as 1 (best) to 6. The pass mark and minimums are then in the scale's own units.</source>
      <translation>用於 1（最好）到 6 這類分制。及格線和最低要求都按該分制填寫。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Lower is better</source>
      <translation>分數越低越好</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Leeway</source>
      <translation>浮動幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Set the leeway</source>
      <translation>設定浮動幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>How far under the pass mark the class's own cut may go. With 0, the pass mark alone decides.</source>
      <translation>班級自身的分界線最多可以比及格線低多少。為 0 時，只按及格線判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Don't round the total</source>
      <translation>總評不取整數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Round to a whole number</source>
      <translation>四捨五入到整數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Round to {n} {n:decimal|decimals}</source>
      <translation>四捨五入到 {n} 位小數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Resit marks</source>
      <translation>補考成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>From another file…</source>
      <translation>從另一個檔案匯入…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Full marks of the resit</source>
      <translation>補考滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>The best total that is recorded for a student who passes by a resit.</source>
      <translation>補考及格的學生，總評最高記為這個分數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>out of</source>
      <translation>滿分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>recorded as at best</source>
      <translation>最高記為</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Beside Resit marks, choose the column that holds them.</source>
      <translation>請在「補考成績」旁選擇補考成績所在的欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Choose what missing marks count as</source>
      <translation>選擇缺漏成績的處理方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Allow bonus marks</source>
      <translation>允許附加分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Borderline within</source>
      <translation>臨界範圍</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>Levels for grouping the class, best first. They don't change who passes.</source>
      <translation>用於分層教學的等級，從高到低排列。它們不影響是否及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>Name of tier {n}</source>
      <translation>第 {n} 層的名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>This needs two scores or more, and students who differ in them.</source>
      <translation>需要至少兩個科目，而且學生的成績有差別。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>No tiers</source>
      <translation>不分層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>{n} tiers</source>
      <translation>分 {n} 層</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Export results…</source>
      <translation>匯出結果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Choose columns…</source>
      <translation>選擇匯出欄…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Summary form…</source>
      <translation>成績分析表…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>All slips</source>
      <translation>全班個人成績單</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Save…</source>
      <translation>儲存…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Excel workbook</source>
      <translation>Excel 活頁簿</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} results</source>
      <translation>{name} 成績結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Export results</source>
      <translation>匯出結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} summary</source>
      <translation>{name} 成績分析表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} slips</source>
      <translation>{name} 個人成績單</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>My own</source>
      <translation>自訂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Its name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>A letter counts once it has a name and a boundary. Empty both to remove it.</source>
      <translation>名稱和分數線都填好後，該等第才生效。兩項都清空即可刪除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Excellent</source>
      <translation>優</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Good</source>
      <translation>甲</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Fair</source>
      <translation>乙</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Adequate</source>
      <translation>丙</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Inadequate</source>
      <translation>丁</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>The weights in the headers are not used.</source>
      <translation>未採用標題列中的權重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>They are {names} and {n:,} more.</source>
      <translation>涉及的學生：{names}及另外 {n:,} 人。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>That is {names}.</source>
      <translation>涉及的學生：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Grades</source>
      <translation>成績</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Groups</source>
      <translation>分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Grading</source>
      <translation>正在評定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>The work was cancelled.</source>
      <translation>操作已取消。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Work out the results</source>
      <translation>計算結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Take the scheme of an earlier project…</source>
      <translation>沿用以前專案的評分方案…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>kmeans-gui project</source>
      <translation>kmeans-gui 專案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>New part…</source>
      <translation>新增組成部分…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Several scores that count as one, such as the homework. A part can drop its lowest scores.</source>
      <translation>把幾個成績合為一項，例如各次作業。組成部分可以去掉最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Untick all</source>
      <translation>全部不選</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Weigh by the headers</source>
      <translation>按標題列加權</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Not listed, as numbers are mixed with text: {columns}.</source>
      <translation>因數字與文字混雜而未列出：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Group {names}</source>
      <translation>歸併 {names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Change a part</source>
      <translation>修改組成部分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Homework</source>
      <translation>作業</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Keep the part</source>
      <translation>確定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Take it apart</source>
      <translation>拆開</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Tick the scores that belong to this part.</source>
      <translation>請勾選屬於這個部分的成績項目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Tick the columns that count towards the total.</source>
      <translation>勾選要計入總評的欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Top</source>
      <translation>最高分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>The highest mark in the sheet.</source>
      <translation>表中的最高分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>What the score is out of.</source>
      <translation>該項目的滿分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>How much it counts, such as 30 and 70. Grey weights come from the headers or the full marks.</source>
      <translation>該項所佔的比重，例如 30 和 70。灰色的權重取自標題列或滿分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Its share of the total.</source>
      <translation>在總評中的佔比。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Minimum</source>
      <translation>最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>A student under this fails, whatever their total. It is on the pass mark's scale.</source>
      <translation>未達此要求即不及格，不論總評多少。單位與及格線相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Drop lowest</source>
      <translation>去掉最低分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>How many of each student's worst scores in the part are left out.</source>
      <translation>每位學生在這個部分中去掉幾個最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Click to change this part.</source>
      <translation>點一下可修改這個組成部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Set a weight</source>
      <translation>設定權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Set a minimum</source>
      <translation>設定最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>From {part}, 0 to {n} scores can be dropped.</source>
      <translation>「{part}」可以去掉 0 到 {n} 個最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_view.py" />
      <source>Scores, with their full marks and weights</source>
      <translation>各項成績及其滿分和權重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Click a student to see how their result was reached.</source>
      <translation>點選一位學生，可查看其成績是怎樣算出的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override…</source>
      <translation>手動調整…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Remove override</source>
      <translation>取消手動調整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>New result</source>
      <translation>新的結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override</source>
      <translation>手動調整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>{n:,} students are selected.</source>
      <translation>已選取 {n:,} 名學生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override a result</source>
      <translation>手動調整結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Back to the pass mark</source>
      <translation>恢復按及格線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt this line…</source>
      <translation>採用此分界線…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>No results yet</source>
      <translation>還沒有結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Pass rate {rate}</source>
      <translation>及格率 {rate}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Working out the results…</source>
      <translation>正在計算結果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt the class's cut</source>
      <translation>採用班級分界線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>The line of {cut} would decide in place of the pass mark, {mark}. It stays at that number when marks are corrected, and the exported sheet and the form say so.</source>
      <translation>採用後，將以 {cut} 代替及格線 {mark} 判定結果。以後更正分數，這條線也不再變動；匯出的成績表和成績分析表會註明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt {cut}</source>
      <translation>採用 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{name} worked solution</source>
      <translation>{name} 解題過程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Export the worked solution</source>
      <translation>匯出解題過程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Animated GIF</source>
      <translation>GIF 動畫</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Numbered pictures</source>
      <translation>依序編號的圖片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Export the animation</source>
      <translation>匯出動畫</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{name} steps</source>
      <translation>{name} 步驟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Exported {name}.</source>
      <translation>已匯出 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Exporting</source>
      <translation>正在匯出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Numbered pictures of that name already exist. Replace them?</source>
      <translation>已有同名的編號圖片。要取代嗎？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Make exercises</source>
      <translation>產生習題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Choose a folder…</source>
      <translation>選擇資料夾…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Each student gets a different small problem, in whole numbers and with no ties. You get the sheets to print, a worked answer key, and for each exercise a project that marks it step by step.</source>
      <translation>每位學生得到一道不同的小題，資料都是整數，且不會出現並列。將產生可列印的題目卷、附解題過程的參考答案，以及每題一個可逐步自動批改的專案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Number of students</source>
      <translation>學生人數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Sheets and key as</source>
      <translation>題目卷和答案格式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>The same seed gives the same exercises again.</source>
      <translation>隨機種子相同，產生的習題就相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Choose where to put the folder of exercises</source>
      <translation>選擇習題資料夾的儲存位置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{kind} exercises, seed {seed}</source>
      <translation>{kind}習題，種子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>The exercises are in {folder}. Keep the answers back.</source>
      <translation>習題已儲存到 {folder}。發給學生時請留下答案檔（answers）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Making exercises</source>
      <translation>正在產生習題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/handouts.py" />
      <source>{name} can't be written: the name must end in .pdf, .docx, .gif or .png.</source>
      <translation>無法寫入 {name}：檔名必須以 .pdf、.docx、.gif 或 .png 結尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/handouts.py" />
      <source>Step {n:,} of {steps:,}</source>
      <translation>第 {n:,} 步，共 {steps:,} 步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/homework.py" />
      <source>{folder} has {name} from another set, which the new key would not match. Choose another folder.</source>
      <translation>{folder} 中有另一套習題的 {name}，與新的答案不對應。請選擇其他資料夾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/homework.py" />
      <source>The folder {name} could not be made: {cause}.</source>
      <translation>無法建立資料夾 {name}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Click a point until it has the right number, or type the numbers in turn.</source>
      <translation>反覆點選一個點可切換它的編號，也可以依序輸入各點的編號。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>{name} joins {n}</source>
      <translation>{name} 歸入 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Still to answer: {names}.</source>
      <translation>尚未作答：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Drag each centre there, or type its place: as fractions, or to at least {n} {n:decimal|decimals}.</source>
      <translation>把每個質心拖到新位置，或輸入其座標：可寫成分數，或至少取 {n} 位小數。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Click the points on the plot, or tick them here.</source>
      <translation>在圖上點選各點，或在這裡勾選。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>That is not a whole answer yet. {question}</source>
      <translation>答案還不完整。{question}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Leave Predict</source>
      <translation>離開預測</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Next</source>
      <translation>下一題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Check</source>
      <translation>核對答案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Predict: {right} of {n} right</source>
      <translation>預測：{n} 題中答對 {right} 題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Predict</source>
      <translation>預測</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>✗ Not quite.</source>
      <translation>✗ 不完全正確。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Finished: {right} of {n} right.</source>
      <translation>已完成：{n} 題中答對 {right} 題。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>✓ Right.</source>
      <translation>✓ 正確。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Click to add points, or open a file or a sample.</source>
      <translation>按一下即可新增點，也可以開啟檔案或範例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/round.py" />
      <source>Clustering</source>
      <translation>分群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/slides.py" />
      <source>Steps</source>
      <translation>步驟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/slides.py" />
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>This table is large, so the work starts when you press the button.</source>
      <translation>此表格較大，按下按鈕後才開始計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>Add some points, or open a file or a sample.</source>
      <translation>請新增一些點，或開啟檔案或範例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>Stopped. Press the button to start again.</source>
      <translation>已停止。按下按鈕可重新開始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choices.py" />
      <source>What was chosen for you</source>
      <translation>已為您作出的選擇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Try each k</source>
      <translation>逐一嘗試 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Trying values of k…</source>
      <translation>正在嘗試各個 k 值…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Largest k</source>
      <translation>最大的 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Silhouette by k</source>
      <translation>各 k 值的輪廓係數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>SSE by k</source>
      <translation>各 k 值的誤差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Calinski–Harabasz index by k</source>
      <translation>各 k 值的 Calinski–Harabasz 指數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Click a k to run with it.</source>
      <translation>按一下某個 k，即用它執行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Scores for each k</source>
      <translation>各 k 值的得分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Use k = {k}</source>
      <translation>使用 k = {k}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Use k</source>
      <translation>使用 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>CH index</source>
      <translation>CH 指數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Silhouette (sampled)</source>
      <translation>輪廓係數（抽樣）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}, log scale: look for the bend</source>
      <translation>{figure}（對數刻度）：尋找肘部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}: higher is better</source>
      <translation>{figure}：越高越好</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}: look for the bend</source>
      <translation>{figure}：尋找肘部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>CH is Calinski–Harabasz. A dash marks a figure that is unavailable for that k.</source>
      <translation>CH 即 Calinski–Harabasz。短橫線表示該 k 值下無法計算此數值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>With this distance, the clusters that are scored are those of k-medoids.</source>
      <translation>使用這種距離時，評分的是 k-中心點得到的群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>The silhouettes are from a sample of the rows.</source>
      <translation>輪廓係數根據抽樣的列計算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>There are fewer than {k} distinct points.</source>
      <translation>不同的點少於 {k} 個。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/cluster_list.py" />
      <source>{number}: {name}</source>
      <translation>{number}：{name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Describe the clusters</source>
      <translation>描述各群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Describing the clusters…</source>
      <translation>正在描述各群…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Step or run to see the clusters here.</source>
      <translation>按「單步」或「執行」後，這裡會顯示各群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Report…</source>
      <translation>報告…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>The methods, tables and figures, as a Word or PDF document.</source>
      <translation>把方法、表格與圖寫成 Word 或 PDF 文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Use as names</source>
      <translation>用作名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Column of known labels</source>
      <translation>已知標籤所在的欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Known labels</source>
      <translation>已知標籤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Click a cluster to select its rows; double-click to name it.</source>
      <translation>點選一個群集可選取它的列；按兩下可為它命名。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>{n:,} {n:row is|rows are} not assigned yet.</source>
      <translation>{n:,} 列尚未分配。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>If a column holds the true groups, choose it.</source>
      <translation>如果某一欄是真實的分組，請選擇它。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>That column is empty.</source>
      <translation>該欄是空的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>{column} makes up {share:.1%} of the distances, so the other columns count for little.</source>
      <translation>「{column}」佔了距離的 {share:.1%}，因此其他欄幾乎不起作用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Name the clusters</source>
      <translation>為各群集命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Choose the known labels</source>
      <translation>選擇已知標籤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Name the points by</source>
      <translation>點的名稱來自</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>{n:,} {n:column|columns}: {names}</source>
      <translation>{n:,} 欄：{names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Use all the numbers</source>
      <translation>使用所有數值欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Use none</source>
      <translation>全部不用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Row number</source>
      <translation>序號</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Improved</source>
      <translation>改進後</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{figure}, weighted: {value}</source>
      <translation>{figure}（加權）：{value}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Comparing starts…</source>
      <translation>正在比較初始化方式…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Race</source>
      <translation>並排對比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Play the weighted start beside the random start that took longest.</source>
      <translation>將加權初始化與迭代次數最多的那次隨機初始化並排播放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations of each run</source>
      <translation>每次執行的迭代次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>SSE of each run</source>
      <translation>每次執行的誤差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations by start</source>
      <translation>各初始化方式的迭代次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Final SSE by start</source>
      <translation>各初始化方式的最終誤差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Export the comparison</source>
      <translation>匯出比較結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{name} comparison</source>
      <translation>{name} 比較結果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{name} was not written, as the comparison did not finish.</source>
      <translation>比較沒有完成，因此未寫入 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations</source>
      <translation>迭代次數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Median</source>
      <translation>中位數</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Worst</source>
      <translation>最差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>“%” is the share of runs that reached the lowest SSE of all. “Improved” is the weighted run after Improve.</source>
      <translation>「%」是達到全部執行中最低誤差平方和的比例。「改進後」是加權初始化再經改進的結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>k-means, k = {k}. Click a run to race it.</source>
      <translation>k-平均，k = {k}。按一下任一次執行即可並排對比。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{start}, run {run}: {n} {n:iteration|iterations}, SSE {sse:.6g}</source>
      <translation>{start}，第 {run} 次執行：迭代 {n} 次，誤差平方和 {sse:.6g}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{start}, run {run}: not converged, SSE {sse:.6g}</source>
      <translation>{start}，第 {run} 次執行：未收斂，誤差平方和 {sse:.6g}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs clusters, and columns of numbers.</source>
      <translation>需要先有群集，並且有數值欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two clusters or more.</source>
      <translation>至少需要兩個群集。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Profiles</source>
      <translation>剖面圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Run to the end first.</source>
      <translation>請先執行到結束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Means and SDs</source>
      <translation>平均數與標準差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Which columns matter</source>
      <translation>哪些變項最重要</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Other columns</source>
      <translation>其他變項</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two clusters or more, and a column that is not clustered, such as gender or age.</source>
      <translation>至少需要兩個群集，以及一個未參與分群的欄，如性別或年齡。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Heat map</source>
      <translation>熱圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>For a dendrogram, choose the method AGNES or DIANA.</source>
      <translation>要看樹狀圖，請選擇 AGNES 或 DIANA 方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two columns of numbers or more.</source>
      <translation>至少需要兩個數值欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Table or chart</source>
      <translation>表格或圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Enlarge</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/fields.py" />
      <source>{value} (automatic)</source>
      <translation>{value}（自動）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Find {k} {k:group|groups}</source>
      <translation>自動分成 {k} 組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Find the groups</source>
      <translation>自動分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Choose the method that suits the data, keeping your k = {k}.</source>
      <translation>選擇適合這份資料的方法，並保留您設定的 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Choose both the method and k. To keep a k of your own, type it first.</source>
      <translation>方法和 k 都自動選擇。如要使用自己的 k，請先輸入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/panel.py" />
      <source>Export table</source>
      <translation>匯出表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Scaling</source>
      <translation>縮放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Put the columns on a common scale first, so that one with large numbers doesn't decide alone.</source>
      <translation>先把各欄縮放到同一尺度，以免數值大的欄獨自決定結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Gaps</source>
      <translation>缺漏值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>A row that has three quarters of its values can take part. The table never gets an estimated value.</source>
      <translation>一列只要有四分之三的數值就可以參與分群。估算值不會寫入表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>How the difference between two rows is measured.</source>
      <translation>如何度量兩列之間的差異。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Type the first centres in the data's units, with a semicolon between them: 2, 10; 5, 8</source>
      <translation>以資料的原始單位輸入初始質心，用分號隔開：2, 10; 5, 8</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Select the rows to start from first, or drag the centres after the first step.</source>
      <translation>請先選取作為起點的列，或在第一步之後拖曳質心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Type the start centres, select the rows to start from, or drag the centres.</source>
      <translation>請輸入初始質心、選取作為起點的列，或拖曳質心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Show the settings</source>
      <translation>展開設定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Fold the settings away</source>
      <translation>收合設定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>More settings</source>
      <translation>更多設定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/step_chart.py" />
      <source>Chart of the step</source>
      <translation>本步驟的圖表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Iteration, then later steps</source>
      <translation>迭代及後續步驟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>See it on a small sample</source>
      <translation>用小範例看看</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Press “{action}” to go step by step, or Run to go to the end.</source>
      <translation>按「{action}」逐步進行，或按「執行」直接到結束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/verdict.py" />
      <source>Details</source>
      <translation>詳情</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/verdict.py" />
      <source>Checking whether the groups are real…</source>
      <translation>正在檢驗分群是否真實…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (× {factor}, counted from {offset})</source>
      <translation>{name}（× {factor}，從 {offset} 起算）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (counted from {offset})</source>
      <translation>{name}（從 {offset} 起算）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (× {factor})</source>
      <translation>{name}（× {factor}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/chart.py" />
      <source>Drag the dashed line to move the cut.</source>
      <translation>拖曳虛線可移動切割線。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/legend.py" />
      <source>and {n:,} more</source>
      <translation>及另外 {n:,} 個</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>As on the screen</source>
      <translation>與螢幕上相同</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Slide (16:9)</source>
      <translation>投影片（16:9）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Page width (16 × 11 cm)</source>
      <translation>頁寬（16 × 11 公分）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Column width (9 × 8 cm)</source>
      <translation>單欄寬（9 × 8 公分）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Copy as a picture</source>
      <translation>複製為圖片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Save as a picture…</source>
      <translation>另存為圖片…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Size of pictures</source>
      <translation>圖片尺寸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Other size…</source>
      <translation>其他尺寸…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>The plot is on the clipboard.</source>
      <translation>散佈圖已複製到剪貼簿。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>PNG picture</source>
      <translation>PNG 圖片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>SVG drawing</source>
      <translation>SVG 向量圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>PDF drawing</source>
      <translation>PDF 向量圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Export plot</source>
      <translation>匯出散佈圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Width, cm</source>
      <translation>寬度（公分）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Height, cm</source>
      <translation>高度（公分）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Horizontal axis</source>
      <translation>橫軸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Vertical axis</source>
      <translation>縱軸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Colour</source>
      <translation>著色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Colour the points by their clusters, or by a column</source>
      <translation>依群集或依某一欄為點著色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Lock</source>
      <translation>鎖定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>While the points are locked, dragging one can't change the marks in the table.</source>
      <translation>鎖定後，拖曳點不會改變表格中的成績。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Number line</source>
      <translation>數線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Comp. {n}</source>
      <translation>主成分 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>By cluster</source>
      <translation>依群集</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/canvas.py" />
      <source>Drawing</source>
      <translation>正在繪圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>No value</source>
      <translation>無值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>Others</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Scatter plot</source>
      <translation>散佈圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>The points are locked, as moving one would change its marks. Untick Lock to move them.</source>
      <translation>點已鎖定，因為移動點會改變成績。如需移動，請取消勾選「鎖定」。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Add point</source>
      <translation>新增點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Points can't be added on these axes. Choose columns of the table as the axes.</source>
      <translation>在這兩個軸上不能新增點。請選擇表格中的欄作為座標軸。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/figure.py" />
      <source>{name} (log scale)</source>
      <translation>{name}（對數刻度）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>New points are left out until you fill in: {columns}.</source>
      <translation>新的點要填好以下各欄後才參與分群：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Move point</source>
      <translation>移動點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Move points</source>
      <translation>移動多個點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Brush points</source>
      <translation>噴塗點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Erase points</source>
      <translation>擦除點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Centre of cluster {name}</source>
      <translation>群集 {name} 的質心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>{n:,} {n:point|points}</source>
      <translation>{n:,} 個點</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Left out: {reason}.</source>
      <translation>未參與分群：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Row {row}</source>
      <translation>第 {row} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>{name} (row {row})</source>
      <translation>{name}（第 {row} 列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/plane.py" />
      <source>Component {n} ({share:.0%} of the variance)</source>
      <translation>主成分 {n}（佔變異數的 {share:.0%}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/plane.py" />
      <source>Layout axis {n}</source>
      <translation>配置軸 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/scene.py" />
      <source>Not assigned</source>
      <translation>未分配</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/scene.py" />
      <source>Left out</source>
      <translation>未參與分群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>Finding the principal components</source>
      <translation>正在計算主成分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>{y} against {x}, {n:,} {n:row|rows}.</source>
      <translation>縱軸為 {y}，橫軸為 {x}，共 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>Choose Add and click to add points, or open a file or a sample.</source>
      <translation>選擇「新增」後按一下即可新增點，也可以開啟檔案或範例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>No row has a value on both axes.</source>
      <translation>沒有一列在兩個軸上都有數值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>There is no column of numbers to plot.</source>
      <translation>沒有可繪圖的數值欄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>{name}:</source>
      <translation>{name}：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Changed cluster</source>
      <translation>換了群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Paler: changed cluster</source>
      <translation>較淺：換了群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Darker: changed cluster</source>
      <translation>較深：換了群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>{n:,} {n:row lacks|rows lack} a value on these axes</source>
      <translation>{n:,} 列在這兩個軸上缺少數值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/views.py" />
      <source>Enlarge, copy or save</source>
      <translation>放大、複製或儲存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/cluster_reports.py" />
      <source>{name} report</source>
      <translation>{name} 報告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/cluster_reports.py" />
      <source>There is no report, as the run did not finish.</source>
      <translation>執行未完成，因此沒有產生報告。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/errors.py" />
      <source>Something went wrong ({cause}). Your data is unchanged. The details are in {log}.</source>
      <translation>出錯了（{cause}）。您的資料沒有改動。詳情見 {log}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>There are no clusters to export. {cause}</source>
      <translation>沒有可匯出的群集。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>{name} was not written, as the run did not finish.</source>
      <translation>執行沒有完成，因此未寫入 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>{name} table</source>
      <translation>{name} 表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/gradebooks.py" />
      <source>Marks? See who passes</source>
      <translation>是成績表？評定及格情況</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Data</source>
      <translation>資料(&amp;D)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Samples</source>
      <translation>範例(&amp;S)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Cluster</source>
      <translation>分群(&amp;C)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Lesson</source>
      <translation>教學(&amp;L)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Start from the selected rows</source>
      <translation>從選取的列開始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Compare starts</source>
      <translation>比較初始化方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Compare methods…</source>
      <translation>比較分群方法…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Side by side</source>
      <translation>並排對比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Assign new rows…</source>
      <translation>分配新資料…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Step: {action}</source>
      <translation>單步：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Step</source>
      <translation>單步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Back</source>
      <translation>後退</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Run to the end</source>
      <translation>執行到結束</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Run</source>
      <translation>執行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Pause</source>
      <translation>暫停</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play faster</source>
      <translation>加快播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play slower</source>
      <translation>減慢播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>What was read…</source>
      <translation>讀取詳情…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add row</source>
      <translation>新增列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Delete selected rows</source>
      <translation>刪除選取的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add column of numbers</source>
      <translation>新增數值欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add column of text</source>
      <translation>新增文字欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Current column</source>
      <translation>目前欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Transpose</source>
      <translation>欄列轉置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Undo: {action}</source>
      <translation>復原：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Redo: {action}</source>
      <translation>取消復原：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Redo</source>
      <translation>取消復原</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Cut</source>
      <translation>剪下</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy with header</source>
      <translation>連同標題列複製</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Paste</source>
      <translation>貼上</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Select all</source>
      <translation>全選</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Find</source>
      <translation>尋找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy the plot</source>
      <translation>複製散佈圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Select</source>
      <translation>選擇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Add</source>
      <translation>新增</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Brush</source>
      <translation>噴塗</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>New</source>
      <translation>開新檔案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Open…</source>
      <translation>開啟…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Open recent</source>
      <translation>最近開啟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Import options…</source>
      <translation>匯入選項…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Join another file…</source>
      <translation>合併另一個檔案…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Save project</source>
      <translation>儲存專案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Save project as…</source>
      <translation>另存專案…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the table alone…</source>
      <translation>僅匯出表格…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the plot…</source>
      <translation>匯出散佈圖…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the comparison…</source>
      <translation>匯出比較結果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Clear the list</source>
      <translation>清空清單</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/help.py" />
      <source>Grades: a guide for teachers</source>
      <translation>成績評定：教師指南</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Predict the next step</source>
      <translation>預測下一步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Export the worked solution…</source>
      <translation>匯出解題過程…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Export the animation…</source>
      <translation>匯出動畫…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Make exercises…</source>
      <translation>產生習題…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/samples.py" />
      <source>One for each method</source>
      <translation>各方法的範例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/samples.py" />
      <source>The one for this method</source>
      <translation>目前方法的範例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Fit</source>
      <translation>顯示全部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Regions</source>
      <translation>區域</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Trails of the centres</source>
      <translation>質心軌跡</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Lines to the centres</source>
      <translation>到質心的連線</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Names of the points</source>
      <translation>點的名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the table</source>
      <translation>轉到表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the plot</source>
      <translation>轉到散佈圖</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the timeline</source>
      <translation>轉到時間軸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Smaller text</source>
      <translation>縮小文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>As the system</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Theme</source>
      <translation>主題</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Present</source>
      <translation>全螢幕簡報</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Show the table</source>
      <translation>顯示表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Show the side panel</source>
      <translation>顯示側欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/presenting.py" />
      <source>Working (W)</source>
      <translation>計算過程 (W)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/presenting.py" />
      <source>Leave (Esc)</source>
      <translation>離開 (Esc)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Race against</source>
      <translation>對比對象</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>End the race</source>
      <translation>結束對比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Another seed</source>
      <translation>換一個隨機種子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Go on with the right-hand run alone</source>
      <translation>只保留右側的執行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/sidebar.py" />
      <source>Choose k</source>
      <translation>選擇 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/sidebar.py" />
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>No points yet.</source>
      <translation>還沒有點。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>SSE {sse:num}.</source>
      <translation>誤差平方和 {sse:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>SSE {sse:num} (scaled).</source>
      <translation>誤差平方和 {sse:num}（縮放後）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}, {left_out:,} left out.</source>
      <translation>共 {n:,} 列，{left_out:,} 列未參與。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}, none left out.</source>
      <translation>共 {n:,} 列，全部參與。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Ready.</source>
      <translation>就緒。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Iteration {n:,}.</source>
      <translation>第 {n:,} 次迭代。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Step {n:,}.</source>
      <translation>第 {n:,} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Not converged: stopped after {n:,} {n:iteration|iterations}.</source>
      <translation>未收斂：迭代 {n:,} 次後停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Converged after {n:,} {n:iteration|iterations}, then improved.</source>
      <translation>迭代 {n:,} 次後收斂，隨後已改進。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Converged after {n:,} {n:iteration|iterations}.</source>
      <translation>迭代 {n:,} 次後收斂。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Finished after {n:,} {n:step|steps}.</source>
      <translation>經過 {n:,} 步完成。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}.</source>
      <translation>共 {n:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Improve: a clustering with {gain:.1%} less SSE exists</source>
      <translation>改進：存在誤差平方和低 {gain:.1%} 的分群</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/timeline.py" />
      <source>Timeline</source>
      <translation>時間軸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/timeline.py" />
      <source>Speed of Play</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/tool_bar.py" />
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>{reason} Esc keeps the old value.</source>
      <translation>{reason}按 Esc 可保留原值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>Paste cells from a spreadsheet, or double-click to add a row.</source>
      <translation>從試算表貼上儲存格，或按兩下新增一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>No row matches.</source>
      <translation>沒有符合條件的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/clipboard.py" />
      <source>Nothing was pasted: the first cell, “{cell}”, looks like a mistyped number.</source>
      <translation>未貼上：第一個儲存格「{cell}」像是打錯的數字。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/focus.py" />
      <source>To change the table, first click in it.</source>
      <translation>要修改表格，請先點選表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Sorting</source>
      <translation>正在排序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Finding</source>
      <translation>正在尋找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Edit cell</source>
      <translation>編輯儲存格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>A result: it can't be edited.</source>
      <translation>這是結果，不能編輯。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>It names the points.</source>
      <translation>它是各點的名稱。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>It holds the known classes.</source>
      <translation>它是已知類別。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/naming.py" />
      <source>New name</source>
      <translation>新名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/naming.py" />
      <source>Rename</source>
      <translation>重新命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/pane.py" />
      <source>Shows only the rows with these words. Conditions work too: Exam&lt;60; Cluster=2</source>
      <translation>只顯示含有這些文字的列。也可以輸入條件：期末&lt;60; 群集=2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/pane.py" />
      <source>{shown:,} of {all:,}</source>
      <translation>{shown:,} / {all:,} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>It counts towards the results.</source>
      <translation>此欄計入結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>It doesn't count towards the results.</source>
      <translation>此欄不計入結果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>A feature: it is used for clustering.</source>
      <translation>這是特徵，用於分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Not used for clustering: {reason}.</source>
      <translation>不用於分群：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Not used for clustering.</source>
      <translation>不用於分群。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Distance (scaled)</source>
      <translation>距離（縮放後）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Copying</source>
      <translation>正在複製</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Selected rows that Find hides were kept: {n:,}.</source>
      <translation>有 {n:,} 個選取的列被「尋找」隱藏，未刪除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename row</source>
      <translation>重新命名列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Clear cells</source>
      <translation>清除儲存格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Add column</source>
      <translation>新增欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Fill in the new column, then right-click its name to use it as a feature.</source>
      <translation>填好新的欄，再以右鍵按一下欄名，把它用作特徵。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename column</source>
      <translation>重新命名欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Delete column</source>
      <translation>刪除欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Column {name}</source>
      <translation>「{name}」欄</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Sort ascending</source>
      <translation>遞增排列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Sort descending</source>
      <translation>遞減排列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Original order</source>
      <translation>原始順序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename column…</source>
      <translation>重新命名欄…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use as a feature</source>
      <translation>用作特徵</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use to name the points</source>
      <translation>用作點的名稱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use as known classes</source>
      <translation>用作已知類別</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Read as text</source>
      <translation>按文字讀取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Read as numbers</source>
      <translation>按數字讀取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>First click a cell in one of the table's own columns, or right-click its name.</source>
      <translation>請先按一下表格自有欄中的一個儲存格，或以右鍵按一下欄名。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename row…</source>
      <translation>重新命名列…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Delete rows</source>
      <translation>刪除列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/autosave.py" />
      <source>Autosave is not working, so save your project yourself.</source>
      <translation>自動儲存無法工作，請自行儲存專案。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Tables and projects</source>
      <translation>表格和專案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>A file of that name already exists. Replace it?</source>
      <translation>已有同名檔案。要取代它嗎？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>PDF document</source>
      <translation>PDF 文件</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Word document</source>
      <translation>Word 文件</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>Name a cluster</source>
      <translation>為群集命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>A start row was overwritten, so the start is automatic again.</source>
      <translation>作為起點的列已被覆寫，起點恢復為自動選擇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>Finding the groups</source>
      <translation>正在自動分組</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/editing.py" />
      <source>{action}: not done, as the table changed meanwhile. Try again.</source>
      <translation>{action}：表格在此期間有改動，因此未執行。請重試。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/editing.py" />
      <source>{action}: not done, as another edit is under way. Try again.</source>
      <translation>{action}：另一項編輯正在進行，因此未執行。請重試。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/figures.py" />
      <source>Scaled SSE</source>
      <translation>縮放後的誤差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/notices.py" />
      <source>Dismiss</source>
      <translation>關閉</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/race.py" />
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/rivals.py" />
      <source>from {rows}</source>
      <translation>從 {rows} 開始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/rivals.py" />
      <source>seed {seed}</source>
      <translation>隨機種子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/state.py" />
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/tasks.py" />
      <source>{doing} (about {time} left)</source>
      <translation>{doing}（大約還需 {time}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Save your work first?</source>
      <translation>要先儲存嗎？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Your changes will be lost if you don't save them.</source>
      <translation>如果不儲存，您的變更將會遺失。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Don't save</source>
      <translation>不儲存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>{name} has been changed from somewhere else. Save under a new name, or replace it.</source>
      <translation>{name} 已在別處被修改。請用新名稱儲存，或取代它。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Saved {name}.</source>
      <translation>已儲存 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Saving</source>
      <translation>正在儲存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>kmeans-gui did not close properly. It kept your unsaved work on {name} from {time}.</source>
      <translation>kmeans-gui 上次沒有正常關閉。它保留了您在 {time} 對 {name} 所做的未儲存的工作。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Recover</source>
      <translation>還原</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Discard</source>
      <translation>放棄</translation>
    </message>
  </context>
</TS>
