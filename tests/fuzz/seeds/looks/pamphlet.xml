<theme/>
+++
<template extends="pamphlet"><pages fold="trifold"/></template>
